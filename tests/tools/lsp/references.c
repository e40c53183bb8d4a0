/* Definitions, references and renaming, across files. */
#include "tools/lsp/client.h"
#include "trigmap.h"

#include <string.h>

static void point_at(const char *file, const char *marked) {
    g_auto(GStrv) halves = g_strsplit(marked, "|", 2);
    type_text(file, edited(file, text_of("%s%s", halves[0], halves[1]), marked));
}

static json_t *rename_to(const char *name) {
    return ask("rename", text_of("\"newName\": %s,", quoted(name)));
}

static void rename_on_disk(const char *file, const char *name) {
    json_t *response = rename_to(name);
    ck_assert_msg(!*pick(response, "$.error"), "%s, to %s: %s", file, name, pick(response, "$.error.message"));
    apply_edit(json_object_get(response, "result"));
    close_buffer(file);
}

static void check_loads(const char *file) {
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    const char *folders[] = {path_of(""), NULL};
    options.allowed_folders = folders;
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = trigmap_load_file(path_of(file), &options, &errors);
    ck_assert_msg(map != NULL, "%s", trigmap_diagnostics_text(errors));
    trigmap_map_free(map);
}

START_TEST(definitions_are_found_in_other_files) {
    client_initialize("");
    point_at("keep.xml", "sentry.f|oe");
    json_t *response = ask("definition", "");
    ck_assert_str_eq(pick(response, "$.result.uri"), uri_of("guards.xml"));
    ck_assert_str_eq(pick(response, "$.result.range.*.*"), "3 20 3 23");
    point_at("keep.xml", "file=\"gu|ards");
    ck_assert_str_eq(pick(ask("definition", ""), "$.result.uri"), uri_of("guards.xml"));
    point_at("guards.xml", "\"he|ro");
    ck_assert_str_eq(pick(ask("definition", ""), "$.result.uri"), uri_of("keep.xml"));
    point_at("keep.xml", "units_|of");
    ck_assert_str_eq(pick(ask("definition", ""), "$.result"), "null");
}

START_TEST(references_are_found_in_other_files) {
    client_initialize("");
    point_at("keep.xml", "name=\"he|ro");
    json_t *response = ask("references", "\"context\": {\"includeDeclaration\": true},");
    ck_assert_str_eq(pick(response, "$.result[*].range.start.line"), "7 7 33");
    ck_assert_str_eq(pick(response, "$.result[0].uri"), uri_of("guards.xml"));
    ck_assert_str_eq(pick(ask("references", ""), "$.result[*].range.start.line"), "7 33");
}

/* Each '@' is the name. It is followed from each of them in turn, and renamed from the last. */
static const struct {
    const char *text, *name, *hover;
} mentions[] = {
    {"<function name='f' type='int' value='count(@ in players() where count(all_units() where it.owner == @) gt "
     "@.team)'/>",
     "p", "p: player"},
    {"<function name='f' type='real' value='sum(@ in all_units(), @.life)'/>", "u", "u: unit"},
    {"<action name='a'><actions><if that='true'><variable name='@' type='int'/><log text='{@}'/></if>"
     "<variable name='n' type='bool'/><log text='{n}'/></actions></action>",
     "n", "variable n: int"},
    {"<action name='@' type='int'><actions><return value='1'/></actions></action>"
     "<trigger><actions><variable name='n' type='int'/><call action='@()' into='n'/></actions></trigger>",
     "roll", "action roll: int"},
    {"<property name='@' type='int'/><unit_type name='t'/><function name='f' type='int' value='t.@ + "
     "sum(all_units().@)'/>",
     "mana", "property mana: int"},
    {"<unit_type name='@'/><constant name='c' type='int[unit_type]' value='[@: 1]'/><function name='f' type='int' "
     "value='c[@]'/>",
     "wolf", "unit_type wolf"},
};

static const char *with_name(const char *text, const char *name) {
    g_auto(GStrv) parts = g_strsplit(text, "@", -1);
    g_autofree char *joined = g_strjoinv(name, parts);
    return text_of("<map format='1'>%s</map>", joined);
}

START_TEST(a_name_is_followed_from_each_of_its_mentions) {
    const char *text = mentions[_i].text, *name = mentions[_i].name;
    g_auto(GStrv) parts = g_strsplit(text, "@", -1);
    client_initialize("");
    write_text("a.xml", with_name(text, name));
    for (const char *at = text; (at = strchr(at, '@')); at++) {
        type_text("a.xml", with_name(text_of("%.*s|%s", (int)(at - text), text, at), name));
        ck_assert_str_eq(pick(ask("hover", ""), "$.result.contents.value"), mentions[_i].hover);
        json_t *found = json_object_get(ask("references", "\"context\": {\"includeDeclaration\": true},"), "result");
        ck_assert_uint_eq(json_array_size(found), g_strv_length(parts) - 1);
    }
    rename_on_disk("a.xml", "other");
    ck_assert_str_eq(read_text("a.xml"), with_name(text, "other"));
}

static const struct {
    const char *file, *at, *name, *reason;
} refusals[] = {
    {"keep.xml", "{go|ld}", "hero", "would cause an error"},
    {"keep.xml", "{go|ld}", "now", "keyword"},
    {"keep.xml", "{go|ld}", "two words", "letters"},
    {"keep.xml", "{go|ld}", "a\"/><b", "letters"},
    {"keep.xml", "{go|ld}", "bonus", "hide"},
    {"keep.xml", "name=\"bo|nus", "gold", "hide"},
    {"keep.xml", "units_|of", "mine", "built in"},
    {"keep.xml", "<l|og", "mine", "built in"},
    {"keep.xml", "i|t.mana", "mine", "built in"},
    {"keep.xml", "\"G|o", "mine", "no declared name"},
    {"game.xml", "vic|tim", "target", "order's target"},
};

START_TEST(a_renaming_that_would_do_harm_is_refused) {
    client_initialize("");
    point_at(refusals[_i].file, refusals[_i].at);
    const char *message = pick(rename_to(refusals[_i].name), "$.error.message");
    ck_assert_msg(strstr(message, refusals[_i].reason), "%s: '%s'", refusals[_i].name, message);
}

START_TEST(an_error_could_hide_a_use) {
    client_initialize("");
    write_text("guards.xml", edited("guards.xml", "unit=\"hero\"", "unit=\"hero +\""));
    point_at("keep.xml", "name=\"he|ro");
    ck_assert_ptr_nonnull(strstr(pick(rename_to("knight"), "$.error.message"), "guards.xml:8"));
}

START_TEST(maps_that_share_a_library_are_renamed_together) {
    client_initialize("");
    write_text("more/other.xml",
               "<map format='1'><include file='../guards.xml'/><variable name='hero' type='unit'/></map>");
    write_text("stranger.xml", "<map format='1'><variable name='hero' type='unit'/></map>");
    point_at("keep.xml", "name=\"he|ro");
    rename_on_disk("keep.xml", "英雄");
    ck_assert_ptr_nonnull(strstr(read_text("more/other.xml"), "name='英雄'"));
    ck_assert_ptr_nonnull(strstr(read_text("stranger.xml"), "name='hero'"));
    check_loads("keep.xml");
    check_loads("more/other.xml");
}

START_TEST(parameters_that_are_read_as_one_are_renamed_together) {
    client_initialize("");
    write_text("a.xml", "<map format='1'><event name='a'><param name='n' type='int'/></event>"
                        "<event name='b'><param name='n' type='int'/></event><trigger><events><raised event='a'/>"
                        "<raised event='b'/></events><actions><log text='n {event.n}'/></actions></trigger></map>");
    point_at("a.xml", "name='|n'");
    rename_on_disk("a.xml", "size");
    ck_assert_ptr_nonnull(strstr(read_text("a.xml"), "'n {event.size}'"));
    check_loads("a.xml");
}

static const char family[] =
    "<map format='1'><behavior name='mage' extends='fighter'>\n"
    "<param name='cry' type='int' value='2'/><param name='idle' type='int' value='2'/>\n"
    "<phase name='combat'><trigger><events><phase_starts/></events><actions><log text='{cry}'/></actions></trigger>\n"
    "</phase></behavior><behavior name='fighter'>\n"
    "<param name='cry' type='int' value='1'><doc lang='en'>A shout.</doc><doc lang='zh'>喊声。</doc></param>\n"
    "<param name='idle' type='int' value='1'/><phase name='combat'/>\n"
    "<trigger><events><behavior_starts/></events><actions><log text='{cry + 1}'/></actions></trigger>\n"
    "</behavior><behavior name='dummy' extends='fighter'/></map>";

static const struct {
    const char *at, *definition, *mentions;
} inherited[] = {
    {"{c|ry}", "1", "1 2 4 6"},
    {"{c|ry + 1}", "4", "1 2 4 6"},
    {"name='id|le' type='int' value='2'", "1", "1 5"},
    {"name='com|bat'><", "5", "2 5"},
    {"extends='fi|ghter'>", "3", "0 3 7"},
};

START_TEST(a_name_is_followed_between_a_behavior_and_its_heirs) {
    client_initialize("");
    write_text("a.xml", family);
    point_at("a.xml", inherited[_i].at);
    ck_assert_str_eq(pick(ask("definition", ""), "$.result.range.start.line"), inherited[_i].definition);
    ck_assert_str_eq(
        pick(ask("references", "\"context\": {\"includeDeclaration\": true},"), "$.result[*].range.start.line"),
        inherited[_i].mentions);
    rename_on_disk("a.xml", "other");
    check_loads("a.xml");
}

static const struct {
    const char *at, *told;
} hovers[] = {{"'en|emy'", "enemy"},
              {"'sp|eed'", "property speed"},
              {"'beh|avior'", "reset or detached"},
              {"'fi|ghter'>", "behavior fighter"},
              {"sun|day]", "sunday: weekday"},
              {"<dai|ly", "by the game's calendar"},
              {"p|er=", "A unit or a player"},
              {"{sta|tus(hunt, red)", "status(objective: objective, player: player)"},
              {"{sta|tus(hunt)", "status(objective: objective):"}};

START_TEST(stances_fields_lifetimes_and_parents_have_hovers) {
    client_initialize("");
    write_text(
        "a.xml",
        "<map format='1'><behavior name='mage' extends='fighter'><trigger><events><unit_dies unit='enemy'/></events>"
        "<actions><modify field='speed' by='1' lasts='behavior'/></actions></trigger></behavior>"
        "<behavior name='fighter'/><player name='red'/><objective name='hunt'/>"
        "<trigger><events><daily at='05:00' days='[sunday]'/></events><actions><exclusive name='turn' per='red'>"
        "<log text='{status(hunt, red)} {status(hunt)}'/></exclusive></actions></trigger></map>");
    point_at("a.xml", hovers[_i].at);
    const char *told = pick(ask("hover", ""), "$.result.contents.value");
    ck_assert_msg(strstr(told, hovers[_i].told), "%s: '%s'", hovers[_i].at, told);
}

START_TEST(a_maps_doc_is_shown_in_the_editors_language) {
    client_initialize("\"locale\": \"zh-CN\",");
    write_text("a.xml", family);
    point_at("a.xml", "{c|ry + 1}");
    ck_assert_ptr_nonnull(strstr(pick(ask("hover", ""), "$.result.contents.value"), "喊声。"));
}

/* Declarations are found here by their looks, so that the server has no say in which are tried. */
static int rename_all_in(const char *file) {
    g_autoptr(GRegex) declaration = g_regex_new(
        "<!--.*?-->(*SKIP)(*FAIL)|<(?!map|library|vocabulary|exclusive|order [^>]*unit=)\\w+ name=\"(?!new_)(\\w+)\"",
        G_REGEX_DOTALL, 0, NULL);
    for (int count = 0;; count++) {
        const char *text = read_text(file);
        g_autoptr(GMatchInfo) match = NULL;
        int start = 0, end = 0;
        if (!g_regex_match(declaration, text, 0, &match))
            return count;
        g_match_info_fetch_pos(match, 1, &start, &end);
        type_text(file, text_of("%.*s|%s", start, text, text + start));
        rename_on_disk(file, text_of("new_%.*s_%d", end - start, text + start, count));
    }
}

START_TEST(every_name_of_a_game_can_be_renamed) {
    client_initialize("");
    ck_assert_int_eq(rename_all_in("game.xml"), 16);
    ck_assert_int_eq(rename_all_in("guards.xml"), 8);
    ck_assert_int_eq(rename_all_in("keep.xml"), 29);
    check_loads("keep.xml");
}

START_TEST(a_maps_tests_are_renamed_with_it) {
    client_initialize("");
    write_text(
        "keep.tests.xml",
        "<tests format='1' map='keep.xml'><test name='all'><given variable='gold' value='1'/>"
        "<stub function='threat' value='of.mana'/><expect that='gold == 6'/><expect started='opening'/>"
        "<expect called='yell(who: hero)'/><expect called='pay(amount: 5)'/><expect raised='alarm(caller: hero)'/>"
        "<expect ordered='cast(magic: fireball)' unit='boss'/><expect started='sentry.notice' unit='boss'/>"
        "</test></tests>");
    rename_all_in("game.xml");
    rename_all_in("guards.xml");
    rename_all_in("keep.xml");
    type_text("keep.tests.xml", read_text("keep.tests.xml"));
    ck_assert_ptr_nonnull(strstr(read_text("keep.tests.xml"), "variable='new_gold_"));
    ck_assert_ptr_null(strchr(pick(diagnostics_of("keep.tests.xml"), "$[*].severity"), '1'));
}

/* RENAME_MAPS may name others, from the top of the source tree. */
static GStrv sample_maps(void) {
    const char *given = g_getenv("RENAME_MAPS");
    return g_strsplit(given ? given
                            : "maps/outpost.xml tests/maps/declarations/zero-values.xml "
                              "tests/maps/declarations/hints.xml tests/maps/behaviors/own-names.xml",
                      " ", -1);
}

static void copy_in(const char *source, const char *name) {
    g_autofree char *path = test_source_path(source);
    g_autofree char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "%s", source);
    write_text(name, text);
}

START_TEST(every_name_of_a_map_can_be_renamed) {
    g_auto(GStrv) maps = sample_maps();
    g_autofree char *base = g_path_get_basename(maps[_i]);
    const char *file = text_of("maps/%s", base);
    client_initialize("");
    copy_in("tests/maps/world.xml", "world.xml");
    copy_in(maps[_i], file);
    int count = rename_all_in(file) + (strstr(read_text(file), "world.xml") ? rename_all_in("world.xml") : 0);
    ck_assert_int_gt(count, 0);
    check_loads(file);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("lsp-references");
    TCase *tests = client_case(suite, "references");
    g_auto(GStrv) maps = sample_maps();
    tcase_add_test(tests, definitions_are_found_in_other_files);
    tcase_add_test(tests, references_are_found_in_other_files);
    tcase_add_loop_test(tests, a_renaming_that_would_do_harm_is_refused, 0, G_N_ELEMENTS(refusals));
    tcase_add_test(tests, an_error_could_hide_a_use);
    tcase_add_test(tests, maps_that_share_a_library_are_renamed_together);
    tcase_add_test(tests, parameters_that_are_read_as_one_are_renamed_together);
    tcase_add_loop_test(tests, a_name_is_followed_between_a_behavior_and_its_heirs, 0, G_N_ELEMENTS(inherited));
    tcase_add_loop_test(tests, stances_fields_lifetimes_and_parents_have_hovers, 0, G_N_ELEMENTS(hovers));
    tcase_add_test(tests, a_maps_doc_is_shown_in_the_editors_language);
    tcase_add_test(tests, every_name_of_a_game_can_be_renamed);
    tcase_add_test(tests, a_maps_tests_are_renamed_with_it);
    tcase_add_loop_test(tests, every_name_of_a_map_can_be_renamed, 0, (int)g_strv_length(maps));
    tcase_add_loop_test(tests, a_name_is_followed_from_each_of_its_mentions, 0, G_N_ELEMENTS(mentions));
    return suite;
}
