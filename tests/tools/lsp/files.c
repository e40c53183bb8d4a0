/* The language server and the disk: URIs, links, closed files, tables and file watchers. */
#include "tools/lsp/client.h"

#include <string.h>
#include <unistd.h>

#define WATCHING(more) \
    "\"capabilities\": {\"workspace\": {\"didChangeWatchedFiles\": {" more "\"dynamicRegistration\": true}}},"

static const char *codes_in(const char *name) {
    return pick(diagnostics_of(name), "$[*].code");
}

static void break_library(void) {
    write_text("guards.xml", edited("guards.xml", "range=\"leash\"", "range=\"lash\""));
}

static bool library_is_broken(const char *name) {
    return strstr(codes_in(name), "unknown-name") != NULL;
}

/* VS Code escapes all but letters, digits and "-._~/", and GLib leaves brackets and more as they are. */
static const char *as_vs_code_spells(const char *name) {
    g_autofree char *escaped = g_uri_escape_string(path_of(name), "/", FALSE);
    return text_of("file://%s", escaped);
}

static void tell_of_change(const char *name) {
    notify("workspace/didChangeWatchedFiles", text_of("{\"changes\": [{\"uri\": \"%s\", \"type\": 2}]}", uri_of(name)));
}

START_TEST(faults_stay_when_their_file_is_opened_under_another_spelling) {
    client_initialize("");
    break_library();
    type_text("keep.xml", read_text("keep.xml"));
    ck_assert(library_is_broken("guards.xml"));
    const char *uri = as_vs_code_spells("guards.xml");
    ck_assert_str_ne(uri, uri_of("guards.xml"));
    type_text(uri, read_text("guards.xml"));
    ck_assert(library_is_broken("guards.xml"));
    close_buffer(uri);
    ck_assert(library_is_broken("guards.xml"));
}

START_TEST(a_closed_file_is_spelt_as_the_editor_spells_its_folder) {
    client_initialize("");
    write_text("部 (1)/a#b.xml", "<library format='1'/>");
    type_text(as_vs_code_spells("a.xml"), "<map format='1'><include file='|部 (1)/a#b.xml'/></map>");
    ck_assert_str_eq(pick(ask("definition", ""), "$.result.uri"), as_vs_code_spells("部 (1)/a#b.xml"));
}

static json_t *ask_at(const char *method, const char *name, int line, int character) {
    return request(text_of("textDocument/%s", method),
                   text_of("{\"textDocument\": {\"uri\": \"%s\"}, \"position\": {\"line\": %d, \"character\": %d}}",
                           uri_of(name), line, character));
}

START_TEST(a_closed_document_is_read_from_the_disk) {
    client_initialize("");
    ck_assert_str_eq(pick(ask_at("documentSymbol", "guards.xml", 0, 0), "$.result[0].name"), "sentry");
    /* The library's `hero` is its map's. */
    ck_assert_str_eq(pick(ask_at("definition", "guards.xml", 7, 54), "$.result.uri"), uri_of("keep.xml"));
    /* Just after `<yell who="soldier" `, and the server still knows the game's vocabulary. */
    ck_assert_str_eq(pick(ask_at("completion", "keep.xml", 30, 28), "$.result[*].label"), "words");
    write_text("a.xml", "\xEF\xBB\xBF<map format='1'><tag name='t'/></map>");
    ck_assert_str_eq(pick(ask_at("hover", "a.xml", 0, 27), "$.result.range.*.character"), "27 28");
    ck_assert_str_eq(pick(ask_at("hover", "none.xml", 0, 0), "$.error.code"), "-32602");
    ck_assert_ptr_null(diagnostics_of("guards.xml"));
}

START_TEST(a_link_and_its_file_are_two_documents) {
    const char *closed = _i ? "link.xml" : "a.xml", *left = _i ? "a.xml" : "link.xml";
    client_initialize("");
    write_text("a.xml", "<map format='1'/>");
    ck_assert_int_eq(symlink("a.xml", path_of("link.xml")), 0);
    type_text(left, "<map format='1'><nonsense/></map>");
    type_text(closed, "<map format='1' nonsense=''/>");
    ck_assert_str_eq(codes_in(left), "unknown-element");
    ck_assert_str_eq(codes_in(closed), "unknown-attribute");
    ck_assert_str_eq(pick(ask_at("hover", left, 0, 2), "$.result.range.*.character"), "1 4");
    close_buffer(closed);
    ck_assert_str_eq(codes_in(left), "unknown-element");
    ck_assert_str_eq(codes_in(closed), "");
    type_text(left, "<map/>");
    ck_assert_str_eq(codes_in(left), "missing-attribute");
}

START_TEST(the_editor_is_asked_to_watch_if_it_can) {
    client_initialize(_i ? WATCHING("") : "");
    json_t *asked = sent_by_server("client/registerCapability");
    ck_assert_int_eq(asked != NULL, _i);
    if (!asked)
        return;
    ck_assert_str_eq(pick(asked, "$.params.registrations[*].method"), "workspace/didChangeWatchedFiles");
    const char *patterns = pick(asked, "$.params.registrations[0].registerOptions.watchers[*].globPattern");
    ck_assert(strstr(patterns, "xml") && strstr(patterns, "csv"));
}

START_TEST(a_library_folder_outside_the_workspace_is_watched_too) {
    g_autofree char *folder = test_source_path("maps/library");
    client_restart((const char *[]){"--library-folder", folder, NULL});
    client_initialize(WATCHING("\"relativePatternSupport\": true,"));
    const char *bases = pick(sent_by_server("client/registerCapability"),
                             "$.params.registrations[0].registerOptions.watchers[*].globPattern.baseUri");
    ck_assert(g_str_has_suffix(bases, "/maps/library"));
}

START_TEST(a_change_on_the_disk_is_followed) {
    client_initialize(WATCHING(""));
    write_text("parts/b.xml", "<library format='1'/>");
    type_text("a.xml", "<map format='1'><include file='parts/b.xml'/></map>");
    ck_assert_str_eq(codes_in("a.xml"), "");
    write_text("parts/b.xml", "<library/>");
    write_text("picture.png", "");
    tell_of_change("picture.png");
    ck_assert_ptr_null(diagnostics_of("parts/b.xml"));
    tell_of_change("parts/b.xml");
    ck_assert_str_eq(codes_in("parts/b.xml"), "missing-attribute");
    ck_assert_int_eq(rename(path_of("parts"), path_of("moved")), 0);
    tell_of_change("parts");
    ck_assert_str_eq(codes_in("a.xml"), "unreadable-file");
}

START_TEST(a_table_is_not_taken_for_xml) {
    client_initialize("");
    type_text("waves.csv", "kind,size\n|wolf,3\n");
    ck_assert_str_eq(pick(diagnostics_of("waves.csv"), "$"), "[]");
    ck_assert_str_eq(pick(ask("completion", ""), "$.result"), "[]");
    ck_assert_str_eq(pick(ask("documentSymbol", ""), "$.result"), "[]");
}

START_TEST(a_table_has_its_faults_and_is_followed) {
    client_initialize(WATCHING(""));
    write_text("monsters.csv", "name,speed\nimp,fast\n");
    type_text("a.xml", "<map format='1'><unit_types file='monsters.csv' encoding='GBK'/>"
                       "<constant name='first' type='unit_type' value='i|mp' doc='For the host.'/></map>");
    ck_assert_str_eq(codes_in("monsters.csv"), "bad-value");
    ck_assert(g_str_has_suffix(pick(ask("definition", ""), "$.result.uri"), "/monsters.csv"));
    ck_assert_ptr_nonnull(strstr(pick(ask("hover", ""), "$.result.contents.value"), "imp"));
    write_text("monsters.csv", "name,speed\nogre,2\n");
    tell_of_change("monsters.csv");
    ck_assert_str_eq(codes_in("monsters.csv"), "");
    ck_assert_str_eq(codes_in("a.xml"), "unknown-name");
    type_text("monsters.csv", "name,speed,doc\ni|mp,2,小鬼\n");
    ck_assert_str_eq(codes_in("a.xml"), "");
    ck_assert_str_eq(pick(ask("rename", "\"newName\": \"elf\","), "$.result.changes.*[*].newText"), "elf elf");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("lsp-files");
    TCase *tests = client_case(suite, "files");
    tcase_add_test(tests, faults_stay_when_their_file_is_opened_under_another_spelling);
    tcase_add_test(tests, a_closed_file_is_spelt_as_the_editor_spells_its_folder);
    tcase_add_test(tests, a_closed_document_is_read_from_the_disk);
    tcase_add_loop_test(tests, a_link_and_its_file_are_two_documents, 0, 2);
    tcase_add_loop_test(tests, the_editor_is_asked_to_watch_if_it_can, 0, 2);
    tcase_add_test(tests, a_library_folder_outside_the_workspace_is_watched_too);
    tcase_add_test(tests, a_change_on_the_disk_is_followed);
    tcase_add_test(tests, a_table_is_not_taken_for_xml);
    tcase_add_test(tests, a_table_has_its_faults_and_is_followed);
    return suite;
}
