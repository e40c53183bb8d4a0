/* Runs one Check suite and reports it as TAP. */
#include "support/suite.h"

#include <glib.h>
#include <stdlib.h>

int main(void) {
    /* The timeout only catches hangs: Check's own four seconds would fail a sound test on a busy machine. */
    g_setenv("CK_DEFAULT_TIMEOUT", "120", FALSE);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);

    SRunner *runner = srunner_create(test_suite());
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
