/* The suite of the tests of limits, and what they share. */
#include "proof/fixture.h"

#include "sandbox/trigmap-sandbox.h"

#include <string.h>

trigmap_limits limits;
trigmap_map *map;
trigmap_world *world;
unsigned errors_heard;
static trigmap_sandbox *sandbox;
static trigmap_diagnostics *load_errors;

static void unload(void) {
    g_clear_pointer(&world, trigmap_world_free);
    g_clear_pointer(&sandbox, trigmap_sandbox_free);
    g_clear_pointer(&map, trigmap_map_free);
    g_clear_pointer(&load_errors, trigmap_diagnostics_free);
    errors_heard = 0;
}

static void set_up(void) {
    limits = (trigmap_limits)TRIGMAP_LIMITS_INIT;
}

TCase *new_case(const char *name) {
    TCase *made = tcase_create(name);
    tcase_add_checked_fixture(made, set_up, unload);
    return made;
}

const trigmap_diagnostic *try_load(const char *declarations, ...) {
    GString *text = g_string_new("<map format='1' name='m'><include file='world.xml'/>" VARIABLE(n, int));
    va_list args;
    va_start(args, declarations);
    g_string_append_vprintf(text, declarations, args);
    va_end(args);
    g_string_append(text, "</map>");
    unload();
    map = load_game(&(Game){.text = text->str, .size = text->len, .limits = limits}, false, &load_errors);
    g_string_free(text, TRUE);
    return trigmap_diagnostics_get(load_errors, 0);
}

static void on_error(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *failed,
                     G_GNUC_UNUSED const trigmap_diagnostic *error) {
    errors_heard++;
}

void start(void) {
    ck_assert_msg(map != NULL, "%.1000s", trigmap_diagnostics_text(load_errors));
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.limits = &limits;
    options.on_error = on_error;
    sandbox = trigmap_sandbox_new(map, NULL, NULL);
    world = trigmap_world_new(trigmap_sandbox_host(sandbox), &options, NULL);
    advance(0);
}

void play(const char *declarations) {
    try_load("%s", declarations);
    start();
}

void advance(trigmap_time time) {
    ck_assert_int_eq(trigmap_sandbox_advance(sandbox, world, time), TRIGMAP_OK);
}

int64_t int_variable(const char *name) {
    trigmap_value value;
    ck_assert_int_eq(trigmap_get_variable(world, trigmap_map_find(map, TRIGMAP_VARIABLES, name), &value), TRIGMAP_OK);
    return value.as.integer;
}

void expect_error(const char *rule, const char *part) {
    const trigmap_diagnostics *errors = trigmap_run_errors(world);
    const trigmap_diagnostic *error = trigmap_diagnostics_get(errors, 0);
    bool as_expected = rule == NULL ? error == NULL
                                    : trigmap_diagnostics_count(errors) == 1 && strcmp(error->rule, rule) == 0 &&
                                          strstr(error->message, part) != NULL;
    ck_assert_msg(as_expected, "wanted %s, got: %.1000s", rule != NULL ? part : "no error",
                  trigmap_diagnostics_text(errors));
}

Suite *test_suite(void) {
    Suite *suite = suite_create("limits");
    suite_add_tcase(suite, load_limits_case());
    suite_add_tcase(suite, run_limits_case());
    suite_add_tcase(suite, runaways_case());
    suite_add_tcase(suite, endurance_case());
    suite_add_tcase(suite, collector_case());
    return suite;
}
