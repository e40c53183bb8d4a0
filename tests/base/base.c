/* Arenas, sources, diagnostics, names and limits. */
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/names.h"
#include "support/suite.h"

#include <string.h>

static TmSource *source_of(const char *path, const char *text) {
    return tm_source_new(path, g_strdup(text), (uint32_t)strlen(text));
}

START_TEST(arena_pieces_are_zeroed_and_apart) {
    TmArena arena = {0};
    for (int round = 0; round < 2; round++) {
        unsigned char *pieces[200];
        for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
            pieces[i] = tm_arena_alloc(&arena, i * i + 1);
            ck_assert((uintptr_t)pieces[i] % 8 == 0 && pieces[i][0] == 0 && pieces[i][i * i] == 0);
            memset(pieces[i], (int)i + 1, i * i + 1);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++)
            ck_assert(pieces[i][0] == i + 1 && pieces[i][i * i] == i + 1);
        tm_arena_reset(&arena);
        ck_assert_uint_lt(arena.bytes, 20000);
    }
    char *first = tm_arena_printf(&arena, "%s %d", "wave", 2);
    ck_assert_str_eq(tm_arena_strndup(&arena, first, 3), "wav");
    tm_arena_alloc(&arena, 1000000);
    tm_arena_reset(&arena);
    ck_assert_ptr_eq(tm_arena_strdup(&arena, "again"), first);
    tm_arena_free(&arena);
    ck_assert_uint_eq(arena.bytes, 0);
}
END_TEST

START_TEST(a_large_arena_wastes_little) {
    enum { PIECE = 1000, COUNT = 20000 };
    TmArena arena = {0};
    g_autofree char **pieces = g_new(char *, COUNT);
    for (int i = 0; i < COUNT; i++)
        pieces[i] = memset(tm_arena_alloc(&arena, PIECE), i % 100, PIECE);
    int intact = 0;
    for (int i = 0; i < COUNT; i++)
        intact += pieces[i][0] == i % 100 && pieces[i][PIECE - 1] == i % 100;
    ck_assert_int_eq(intact, COUNT);
    ck_assert_uint_lt(arena.bytes, PIECE * COUNT / 8 * 9);
    tm_arena_free(&arena);
}
END_TEST

START_TEST(places_count_characters_and_any_line_end) {
    TmSource *source = source_of("a.xml", "a\r\n守卫x\rc\n\nlast");
    trigmap_place place = tm_span_place((TmSpan){source, 9, 12});
    ck_assert(place.line == 2 && place.column == 3 && place.end_line == 3 && place.end_column == 2);
    place = tm_span_place((TmSpan){source, source->length, source->length});
    ck_assert(place.line == 5 && place.column == 5);
    static const uint32_t lines[][2] = {{0, 1}, {3, 10}, {11, 12}, {13, 13}, {14, 18}, {18, 18}};
    for (uint32_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        ck_assert_uint_eq(tm_source_line(source, i + 1).start, lines[i][0]);
        ck_assert_uint_eq(tm_source_line(source, i + 1).end, lines[i][1]);
    }
    ck_assert_ptr_null(tm_span_place((TmSpan){0}).file);
    tm_source_release(source);
}
END_TEST

START_TEST(places_are_right_in_large_files) {
    enum { MANY = 70000 };
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 2 * MANY; i++)
        g_string_append(text, i < MANY ? "\n" : "卫");
    TmSource *source = source_of("a.xml", text->str);
    for (uint32_t i = 0; i <= MANY; i++) {
        trigmap_place place = tm_span_place((TmSpan){source, MANY + 3 * i, 0});
        g_assert_true(place.line == MANY + 1 && place.column == i + 1);
    }
    tm_source_release(source);
    g_string_free(text, TRUE);
}
END_TEST

START_TEST(diagnostics_are_sorted_and_outlive_their_sources) {
    TmSource *map = source_of("map.xml", "one\ntwo");
    TmSource *library = source_of("lib.xml", "three");
    library->included_at = (TmSpan){map, 4, 7};
    library->order = 1;
    TmDiagnostics *list = tm_diagnostics_new();
    TmDiagnostic *twice = tm_error(list, (TmSpan){library, 2, 3}, "duplicate-name", "'%s' again", "x");
    tm_note(twice, (TmSpan){map, 0, 3}, "first here");
    tm_note(twice, (TmSpan){0}, "nowhere");
    tm_help(twice, "rename it");
    tm_fix(twice, twice->span, "y");
    tm_warning(list, (TmSpan){map, 5, 6}, "b", "later");
    tm_error(list, (TmSpan){map, 5, 5}, "a", "its equal");
    tm_file_error(list, "gone.xml", "unreadable-file", "can't read it");
    tm_source_release(map);
    tm_source_release(library);
    tm_diagnostics_sort(list);
    const char *text = trigmap_diagnostics_text(list);
    ck_assert_str_eq(text, "gone.xml:1:1: error: can't read it [unreadable-file]\n"
                           "map.xml:2:2: warning: later [b]\n"
                           "map.xml:2:2: error: its equal [a]\n"
                           "lib.xml:1:3: error: 'x' again [duplicate-name]\n"
                           "  help: rename it\n"
                           "  map.xml:1:1: note: first here\n"
                           "  note: nowhere\n"
                           "  map.xml:2:1: note: included from here\n");
    ck_assert_ptr_eq(trigmap_diagnostics_text(list), text);
    ck_assert(tm_error_count(list) == 3 && trigmap_diagnostics_count(list) == 4);
    ck_assert(trigmap_diagnostics_get(list, 0)->place.line == 0 && trigmap_diagnostics_get(list, 4) == NULL);
    ck_assert(twice->note_spans[2].start == 4 && strcmp(twice->fix_text, "y") == 0);
    trigmap_diagnostics_free(list);
    ck_assert(trigmap_diagnostics_count(NULL) == 0 && *trigmap_diagnostics_text(NULL) == '\0');
}
END_TEST

START_TEST(a_maps_text_cannot_forge_a_line) {
    trigmap_diagnostic error = {
        .rule = "overflow", .message = "a\nb\033[2J\xc2\x85\xff守", .place = {"f\r", 3, 4, 3, 5}};
    error.trigger = "t\t";
    error.time = 1500;
    error.count = 2;
    GString *out = g_string_new(NULL);
    tm_diagnostic_format(out, &error);
    ck_assert_str_eq(out->str, "f\\u000d:3:4: error: a\\nb\\u001b[2J\\u0085\\xff守 [overflow]\n"
                               "  note: in trigger 't\\t' at 1.5s\n"
                               "  note: this happened 2 times\n");
    g_string_free(out, TRUE);
}
END_TEST

static const struct {
    const char *wrong, *offered[2], *best;
} guesses[] = {
    {"HERO", {"HERD", "hero"}, "hero"},       {"hreo", {"hero", "zero"}, "hero"},
    {"gat", {"gate", "cat"}, "cat"},          {"captian1", {"captain", "caption1"}, "caption1"},
    {"守卫者", {"守护者", "队长"}, "守护者"}, {"x", {"y", "xy"}, NULL},
    {"tower", {"tower", "gate"}, NULL},
};

START_TEST(guesses_do_not_depend_on_order) {
    for (int first = 0; first < 2; first++) {
        TmGuess guess = {.wrong = guesses[_i].wrong};
        tm_guess_offer(&guess, guesses[_i].offered[first]);
        tm_guess_offer(&guess, guesses[_i].offered[1 - first]);
        ck_assert_pstr_eq(guess.best, guesses[_i].best);
    }
}
END_TEST

START_TEST(option_structs_can_grow) {
    trigmap_limits limits;
    ck_assert(tm_limits_resolve(&limits, NULL));
    ck_assert(limits.size == sizeof limits && limits.nesting == 200 && limits.memory_bytes == UINT64_C(4294967296));
    struct {
        trigmap_limits known;
        uint64_t newer;
    } given = {.known = {.nesting = 7, .runs = 9}};
    ck_assert(!tm_limits_resolve(&limits, &given.known));
    given.known.size = offsetof(trigmap_limits, runs);
    ck_assert(tm_limits_resolve(&limits, &given.known) && limits.nesting == 7 && limits.runs == 4000000);
    given.known.size = sizeof given;
    ck_assert(tm_limits_resolve(&limits, &given.known) && limits.runs == 9);
    given.newer = 1;
    ck_assert(!tm_limits_resolve(&limits, &given.known));
}
END_TEST

START_TEST(names_the_version_and_statuses) {
    ck_assert_str_eq(trigmap_version(), TRIGMAP_VERSION);
    ck_assert_str_eq(trigmap_status_text(TRIGMAP_ERROR_STALE), "stale handle");
    ck_assert_str_eq(trigmap_status_text((trigmap_status)99), "unknown status");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("base");
    TCase *tests = tcase_create("base");
    tcase_add_test(tests, arena_pieces_are_zeroed_and_apart);
    tcase_add_test(tests, a_large_arena_wastes_little);
    tcase_add_test(tests, places_count_characters_and_any_line_end);
    tcase_add_test(tests, places_are_right_in_large_files);
    tcase_add_test(tests, diagnostics_are_sorted_and_outlive_their_sources);
    tcase_add_test(tests, a_maps_text_cannot_forge_a_line);
    tcase_add_loop_test(tests, guesses_do_not_depend_on_order, 0, G_N_ELEMENTS(guesses));
    tcase_add_test(tests, option_structs_can_grow);
    tcase_add_test(tests, names_the_version_and_statuses);
    suite_add_tcase(suite, tests);
    return suite;
}
