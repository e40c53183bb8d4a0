/* Stands in for libFuzzer: gives a target each file that is named. */
#include "fuzz/target.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    for (int i = 1; i < argc; i++) {
        g_autofree char *bytes = NULL;
        gsize size = 0;
        fprintf(stderr, "%s\n", argv[i]);
        if (!g_file_get_contents(argv[i], &bytes, &size, NULL))
            return EXIT_FAILURE;
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
