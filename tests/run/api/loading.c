/* Loading from a file, from memory and through the host's reader; diagnostics; the limits of loading. */
#include "run/api/fixture.h"

#define MAP(declarations) "<map format='1' name='m'>" declarations "</map>"

static trigmap_diagnostics *errors;

static trigmap_map *load_text(const char *text, const trigmap_load_options *with) {
    g_clear_pointer(&errors, trigmap_diagnostics_free);
    return trigmap_load_memory("pack/m.xml", text, strlen(text), with, &errors);
}

static void expect_rule(const trigmap_map *loaded, const char *rule) {
    ck_assert_ptr_null(loaded);
    ck_assert_msg(trigmap_diagnostics_count(errors) == 1, "the errors are: %s", trigmap_diagnostics_text(errors));
    ck_assert_str_eq(trigmap_diagnostics_get(errors, 0)->rule, rule);
    g_clear_pointer(&errors, trigmap_diagnostics_free);
}

/* The context is a list of paths and contents, ended by NULL. Files are written a byte at a time. */
static bool read_archive(void *context, const char *path, trigmap_file *file) {
    for (const char *const *entry = (const char *const *)context; *entry; entry += 2) {
        if (strcmp(entry[0], path) != 0)
            continue;
        hear("%s", path);
        for (const char *byte = entry[1]; *byte; byte++) {
            if (trigmap_file_write(file, byte, 1) == TRIGMAP_ERROR_LIMIT) {
                hear("too large");
                break;
            }
        }
        return true;
    }
    return false;
}

static trigmap_load_options archive_options(void) {
    static const char *archive[] = {
        "pack/m.xml",
        "<map format='1' name='m'><include file='parts/a.xml'/></map>",
        "pack/parts/a.xml",
        "<library format='1'><include file='b.xml'/></library>",
        "pack/parts/b.xml",
        "<library format='1'><tag name='deep'/></library>",
        "common/c.xml",
        "<library format='1'><tag name='common'/></library>",
        NULL,
    };
    trigmap_load_options with = TRIGMAP_LOAD_OPTIONS_INIT;
    with.read = read_archive;
    with.read_context = (void *)archive;
    return with;
}

START_TEST(tells_its_version_and_statuses) {
    ck_assert_str_eq(trigmap_version(), TRIGMAP_VERSION);
    ck_assert_str_eq(trigmap_status_text(TRIGMAP_ERROR_STALE), "stale handle");
    for (trigmap_status status = TRIGMAP_ERROR_ARGUMENT; status <= TRIGMAP_ERROR_IO; status++)
        ck_assert_str_ne(trigmap_status_text(status), trigmap_status_text(status - 1));
    ck_assert_ptr_nonnull(trigmap_status_text((trigmap_status)99));
}
END_TEST

START_TEST(loads_a_file_and_lists_its_parts) {
    load_everything();
    ck_assert_str_eq(trigmap_map_name(map), "everything");
    ck_assert(g_str_has_suffix(trigmap_map_file(map, 0), "/everything.xml"));
    ck_assert(g_str_has_suffix(trigmap_map_file(map, 1), "/world.xml"));
    ck_assert(g_str_has_suffix(trigmap_map_file(map, 2), "/game.xml"));
    ck_assert_ptr_null(trigmap_map_file(map, 3));
}
END_TEST

START_TEST(memory_is_borrowed_and_needs_no_nul) {
    static const char text[] = MAP("<tag name='kept'/>");
    char *bytes = g_memdup2(text, sizeof text - 1);
    trigmap_diagnostics *stored = (trigmap_diagnostics *)bytes;
    map = trigmap_load_memory("m.xml", bytes, sizeof text - 1, NULL, &stored);
    memset(bytes, 'x', sizeof text - 1);
    g_free(bytes);
    ck_assert_ptr_null(stored);
    ck_assert_str_eq(info_of(TRIGMAP_TAGS, "kept")->name, "kept");
}
END_TEST

START_TEST(a_reader_gets_joined_paths) {
    trigmap_load_options with = archive_options();
    map = trigmap_load_file("pack/m.xml", &with, NULL);
    HEARD("pack/m.xml; pack/parts/a.xml; pack/parts/b.xml");
    ck_assert_str_eq(info_of(TRIGMAP_TAGS, "deep")->place.file, "pack/parts/b.xml");
}
END_TEST

START_TEST(a_reader_replaces_the_file_system) {
    g_autofree char *path = test_source_path("tests/run/api/maps/everything.xml");
    trigmap_load_options with = archive_options();
    expect_rule(trigmap_load_file(path, &with, &errors), "unreadable-file");
    expect_rule(load_text(MAP("<include file='lost.xml'/>"), &with), "unreadable-file");
}
END_TEST

START_TEST(other_folders_must_be_allowed) {
    static const char *const folders[] = {"common", NULL};
    trigmap_load_options with = archive_options();
    ck_assert_ptr_null(load_text(MAP("<include file='../common/c.xml'/>"), &with));
    HEARD("");
    with.allowed_folders = folders;
    map = load_text(MAP("<include file='../common/c.xml'/>"), &with);
    HEARD("common/c.xml");
    ck_assert_ptr_nonnull(map);
}
END_TEST

START_TEST(libraries_come_from_library_folders) {
    static const char *const folders[] = {"nowhere", "common", NULL};
    trigmap_load_options with = archive_options();
    with.library_folders = folders;
    map = load_text(MAP("<include library='c'/>"), &with);
    HEARD("common/c.xml");
    ck_assert_int_eq(id_of(TRIGMAP_TAGS, "common"), 1);
}
END_TEST

START_TEST(diagnostics_are_data) {
    ck_assert_ptr_null(load_text(MAP("\n<variable name='金' type='int' value='silvr'/>"
                                     "\n<variable name='silver' type='int'/>"
                                     "\n<tag name='金'/>"),
                                 NULL));
    ck_assert_uint_eq(trigmap_diagnostics_count(errors), 2);
    const trigmap_diagnostic *typo = trigmap_diagnostics_get(errors, 0);
    ck_assert_int_eq(typo->severity, TRIGMAP_SEVERITY_ERROR);
    ck_assert_str_eq(typo->rule, "unknown-name");
    CONTAINS(typo->message, "silvr");
    ck_assert_str_eq(typo->place.file, "pack/m.xml");
    ck_assert(typo->place.line == 2 && typo->place.column == 38);
    ck_assert(typo->place.end_line == 2 && typo->place.end_column == 43);
    ck_assert_ptr_null(typo->trigger);
    const trigmap_diagnostic *twice = trigmap_diagnostics_get(errors, 1);
    ck_assert_str_eq(twice->rule, "duplicate-name");
    ck_assert(twice->place.line == 4 && twice->note_count == 1 && twice->notes[0].place.line == 2);
    ck_assert_ptr_null(trigmap_diagnostics_get(errors, 2));
    ck_assert(g_str_has_prefix(trigmap_diagnostics_text(errors), "pack/m.xml:2:38: error: "));
    CONTAINS(trigmap_diagnostics_text(errors), "[unknown-name]\n");
    CONTAINS(trigmap_diagnostics_text(errors), "silver");
    g_clear_pointer(&errors, trigmap_diagnostics_free);
}
END_TEST

START_TEST(a_missing_file_is_a_diagnostic) {
    expect_rule(trigmap_load_file("no/such/map.xml", NULL, &errors), "unreadable-file");
    ck_assert_ptr_null(trigmap_load_file("no/such/map.xml", NULL, NULL));
    expect_rule(load_text("", NULL), "empty-file");
}
END_TEST

START_TEST(each_limit_of_loading_holds) {
    static const struct {
        trigmap_limits limits;
        const char *text;
    } cases[] = {
        {{.file_bytes = 30}, MAP("<tag name='a'/>")},
        {{.nesting = 3}, MAP("<trigger><actions><return/></actions></trigger>")},
        {{.expression_depth = 3}, MAP("<variable name='v' type='int' value='abs(abs(abs(abs(abs(1)))))'/>")},
        {{.text_bytes = 20}, MAP("<constant name='v' type='text' value='more than twenty bytes of text'/>")},
        {{.list_length = 2}, MAP("<constant name='v' type='int[]' value='[1, 2, 3]'/>")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        trigmap_limits limits = cases[i].limits;
        limits.size = sizeof limits;
        trigmap_load_options with = TRIGMAP_LOAD_OPTIONS_INIT;
        trigmap_map *within = load_text(cases[i].text, &with);
        ck_assert_msg(within, "%s", trigmap_diagnostics_text(errors));
        trigmap_map_free(within);
        with.limits = &limits;
        trigmap_map *past = load_text(cases[i].text, &with);
        ck_assert_msg(!past, "%s passed no limit", cases[i].text);
        expect_rule(past, "limit-passed");
    }
}
END_TEST

START_TEST(limits_hold_for_a_reader) {
    trigmap_limits limits = {.size = sizeof limits, .includes = 2};
    trigmap_load_options with = archive_options();
    with.limits = &limits;
    expect_rule(trigmap_load_file("pack/m.xml", &with, &errors), "limit-passed");
    HEARD("pack/m.xml; pack/parts/a.xml");
    limits.file_bytes = 10;
    expect_rule(trigmap_load_file("pack/m.xml", &with, &errors), "limit-passed");
    HEARD("pack/m.xml; too large");
}
END_TEST

START_TEST(option_structs_can_grow) {
    trigmap_load_options older = archive_options();
    older.size = offsetof(trigmap_load_options, read); /* so the reader is past its end */
    expect_rule(trigmap_load_file("pack/m.xml", &older, &errors), "unreadable-file");

    struct {
        trigmap_load_options known;
        uint64_t added;
    } newer = {.known = {.size = sizeof newer}};
    map = load_text(MAP(""), &newer.known);
    ck_assert_ptr_nonnull(map);
    newer.added = 1;
    ck_assert_ptr_null(load_text(MAP(""), &newer.known));
    ck_assert_ptr_null(load_text(MAP(""), &(trigmap_load_options){0}));
    ck_assert_str_eq(trigmap_diagnostics_get(errors, 0)->rule, "wrong-call");
    ck_assert_uint_eq(trigmap_diagnostics_count(errors), 1);
    g_clear_pointer(&errors, trigmap_diagnostics_free);
}
END_TEST

START_TEST(the_last_owner_frees_the_map) {
    PLAY(ON("<after delay='1s'/>", LOG("{gold}")));
    ck_assert_ptr_eq(trigmap_map_retain(map), map);
    ck_assert_ptr_eq(trigmap_host_map(host), map);
    ck_assert_ptr_eq(trigmap_world_map(world), map);
    trigmap_map_free(map);
    g_clear_pointer(&map, trigmap_map_free);
    g_clear_pointer(&host, trigmap_host_free);
    advance(1000);
    HEARD("5");
    ck_assert_str_eq(trigmap_map_name(trigmap_world_map(world)), "test");
}
END_TEST

TCase *loading_case(void) {
    return CASE("loading", tells_its_version_and_statuses, loads_a_file_and_lists_its_parts,
                memory_is_borrowed_and_needs_no_nul, a_reader_gets_joined_paths, a_reader_replaces_the_file_system,
                other_folders_must_be_allowed, libraries_come_from_library_folders, diagnostics_are_data,
                a_missing_file_is_a_diagnostic, each_limit_of_loading_holds, limits_hold_for_a_reader,
                option_structs_can_grow, the_last_owner_frees_the_map);
}
