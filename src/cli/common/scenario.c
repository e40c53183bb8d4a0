/* Finds the test that a command line names, and tells of one that failed as a scenario. */
#include "cli/common/scenario.h"

#include "base/names.h"

#include <stdio.h>
#include <string.h>

bool tm_test_is_named(const TmTest *test, const char *name) {
    if (!g_utf8_validate(name, -1, NULL))
        return false;
    g_autofree char *own = g_utf8_normalize(test->name, -1, G_NORMALIZE_NFC);
    g_autofree char *asked = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    return strcmp(own, asked) == 0;
}

const TmTest *tm_find_test(const TmCommand *command, const TmTests *tests, const char *name) {
    TmGuess guess = {.wrong = name};
    for (const TmTest *test = tests->first; test; test = test->next) {
        if (tm_test_is_named(test, name))
            return test;
        if (g_utf8_validate(name, -1, NULL))
            tm_guess_offer(&guess, test->name);
    }
    if (guess.best)
        tm_usage_error(command, "there is no test '%s'; did you mean '%s'?", name, guess.best);
    else
        tm_usage_error(command, "there is no test '%s'", name);
    return NULL;
}

const TmTest *tm_choose_scenario(const TmCommand *command, const TmTests *tests, const char *name) {
    if (name)
        return tm_find_test(command, tests, name);
    if (tests->first && !tests->first->next)
        return tests->first;
    g_autoptr(GString) names = g_string_new(tests->first ? "" : "the file has none");
    for (const TmTest *test = tests->first; test; test = test->next)
        g_string_append_printf(names, "%s'%s'", test != tests->first ? ", " : "", test->name);
    tm_usage_error(command, "choose one test as the scenario, with --test: %s", names->str);
    return NULL;
}

int tm_report_scenario(const TmCommand *command, const TmVerdict *verdict) {
    if (!verdict->failure)
        return TM_EXIT_FINE;
    tm_command_say(command, "the test failed: %s", verdict->failure);
    for (guint i = 0; i < verdict->details->len; i++)
        fprintf(stderr, "  %s\n", (const char *)verdict->details->pdata[i]);
    return TM_EXIT_FAULTS;
}
