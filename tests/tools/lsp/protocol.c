/* The language server's messages, diagnostics, fixes, hovers and symbols. */
#include "tools/lsp/client.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#define MARKDOWN "\"capabilities\": {\"textDocument\": {\"hover\": {\"contentFormat\": [\"markdown\"]}}},"
#define CODE_ACTIONS                                                                                             \
    "\"capabilities\": {\"textDocument\": {\"codeAction\": {\"codeActionLiteralSupport\": {\"codeActionKind\": " \
    "{\"valueSet\": []}}}}},"
#define FIRST_LINE "\"range\": {\"start\": {\"line\": 0, \"character\": 0}, \"end\": {\"line\": 0, \"character\": 0}},"

static const char *errors_in(const char *name) {
    json_t *list = diagnostics_of(name);
    ck_assert_msg(list != NULL, "nothing was sent for %s", name);
    const char *rules = "";
    for (guint i = 0; i < json_array_size(list); i++) {
        json_t *diagnostic = json_array_get(list, i);
        if (strcmp(pick(diagnostic, "$.severity"), "1") == 0)
            rules = text_of("%s%s%s", rules, *rules ? " " : "", pick(diagnostic, "$.code"));
    }
    return rules;
}

/* == Messages == */

START_TEST(requests_wait_for_initialize) {
    ck_assert_str_eq(pick(request("textDocument/hover", "{}"), "$.error.code"), "-32002");
    client_initialize("");
    ck_assert_str_eq(pick(request("initialize", "{}"), "$.error.code"), "-32600");
    ck_assert_str_eq(pick(request("textDocument/colour", "{}"), "$.error.code"), "-32601");
    send_body("{\"id\": \"seven\", \"method\": \"nothing\"}");
    ck_assert_str_eq(pick(next_response(), "$.id"), "seven");
}

START_TEST(garbled_messages_are_refused) {
    client_initialize("");
    g_autofree char *deep = g_strnfill(500000, '[');
    const char *not_json[] = {"",         "{",         "nul", "{\"a\": \"\\u12", "{'a': 1}", "var a = 1;",
                              "\xff\xfe", "\"\\377\"", deep};
    for (size_t i = 0; i < G_N_ELEMENTS(not_json); i++) {
        send_body(not_json[i]);
        ck_assert_str_eq(pick(next_response(), "$.error.code"), "-32700");
    }
    const char *no_requests[] = {
        "[]", "3", "null", "{}", "{\"id\": 1, \"method\": 5}", "{\"id\": [], \"method\": \"a\"}"};
    for (size_t i = 0; i < G_N_ELEMENTS(no_requests); i++) {
        send_body(no_requests[i]);
        ck_assert_str_eq(pick(next_response(), "$.error.code"), "-32600");
    }
    const char *frames[] = {"Hello\r\n\r\n", "Content-Length: -1\r\n\r\n",
                            "Content-Length: 99999999999999999999\r\n\r\n",
                            "Content-Length: 3\r\n\r\n{\"too\": \"long\"}"};
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        send_bytes(frames[i]);
        ck_assert_str_eq(pick(next_response(), "$.error.code"), "-32700");
    }
}

START_TEST(parameters_of_any_shape_do_no_harm) {
    static const char *const requests[] = {"completion",     "hover",         "definition",
                                           "references",     "codeAction",    "rename",
                                           "documentSymbol", "prepareRename", "semanticTokens/range"};
    static const char *const notices[] = {"textDocument/didOpen", "textDocument/didChange", "textDocument/didSave",
                                          "workspace/didChangeWorkspaceFolders", "$/cancelRequest"};
    client_initialize("\"workspaceFolders\": [3, {\"uri\": []}], \"locale\": 7, \"capabilities\": [],");
    type_text("keep.xml", read_text("keep.xml"));
    const char *document = text_of("\"textDocument\": {\"uri\": \"%s\"}", uri_of("keep.xml"));
    const char *shapes[] = {
        "null",
        "[1]",
        "{\"textDocument\": {\"uri\": 5, \"text\": {}}}",
        "{\"textDocument\": {\"uri\": \"file://%zz\"}, \"event\": {\"added\": [null]}}",
        text_of("{%s, \"position\": {\"line\": -1, \"character\": 1.5}, \"contentChanges\": [4]}", document),
        text_of("{%s, \"position\": {\"line\": 9999999999999, \"character\": 9999999999999}}", document),
        text_of("{%s, \"position\": {\"line\": 12, \"character\": 19}, \"newName\": 3, \"range\": 0}", document)};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(notices); j++)
            notify(notices[j], shapes[i]);
        for (size_t j = 0; j < G_N_ELEMENTS(requests); j++)
            request(text_of("textDocument/%s", requests[j]), shapes[i]);
    }
    ck_assert_str_eq(errors_in("keep.xml"), "");
}

START_TEST(half_a_surrogate_pair_is_one_character) {
    client_initialize("");
    notify("textDocument/didOpen",
           text_of("{\"textDocument\": {\"uri\": \"%s\", \"text\": "
                   "\"<map format='1' doc='\\ud83d\\u0041\\ude00\\u0000\\ud83d\\ude00'><nonsense/></map>\"}}",
                   uri_of("a.xml")));
    ck_assert_str_eq(pick(diagnostics_of("a.xml"), "$[*].range.start.character"), "30");
}

START_TEST(a_request_that_is_cancelled_already_is_passed_over) {
    client_initialize("");
    const char *asked = "{\"id\": \"late\", \"method\": \"shutdown\"}";
    const char *cancelled = "{\"method\": \"$/cancelRequest\", \"params\": {\"id\": \"late\"}}";
    send_bytes(text_of("Content-Length: %zu\r\n\r\n%sContent-Length: %zu\r\n\r\n%s", strlen(asked), asked,
                       strlen(cancelled), cancelled));
    ck_assert_str_eq(pick(next_response(), "$.error.code"), "-32800");
}

/* The editor names its process in `initialize`, or on the command line. The server's input stays open throughout. */
START_TEST(the_server_ends_with_the_editor) {
    GPid editor = 0;
    ck_assert(g_spawn_async(NULL, (char *[]){"sleep", "300", NULL}, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &editor, NULL));
    if (_i)
        client_restart((const char *[]){"--stdio", text_of("--clientProcessId=%d", editor), NULL});
    client_initialize(_i ? "\"processId\": null," : text_of("\"processId\": %d,", editor));
    ck_assert_int_eq(kill(editor, SIGKILL), 0);
    ck_assert_int_eq(waitpid(editor, NULL, 0), editor);
    ck_assert_int_eq(client_wait_for_exit(), 1);
}

/* == Diagnostics == */

START_TEST(diagnostics_follow_the_typing) {
    client_initialize("");
    type_text("keep.xml", read_text("keep.xml"));
    ck_assert_str_eq(errors_in("keep.xml"), "");
    type_text("keep.xml", edited("keep.xml", "金 {gold}", "金 {glod}"));
    json_t *list = diagnostics_of("keep.xml");
    ck_assert_str_eq(pick(list, "$[*].code"), "unknown-name");
    /* Six spaces, `<log text="`, two units for the face, and ` 金 {`. */
    ck_assert_str_eq(pick(list, "$[0].range"),
                     "{\"start\":{\"line\":28,\"character\":23},\"end\":{\"line\":28,\"character\":27}}");
    ck_assert_ptr_nonnull(strstr(pick(list, "$[0].message"), "\nhelp: did you mean 'gold'?"));
    close_buffer("keep.xml");
    ck_assert_str_eq(pick(diagnostics_of("keep.xml"), "$[*].code"), "");
}

START_TEST(warnings_come_too_unless_allowed) {
    client_initialize("");
    type_text("a.xml", "<map format='1'><variable name='idle' type='int'/></map>");
    ck_assert_str_eq(pick(diagnostics_of("a.xml"), "$[*].severity"), "2");
    type_text("a.xml", "<!-- map-lint allow: never-used --><map format='1'><variable name='idle' type='int'/></map>");
    ck_assert_str_eq(pick(diagnostics_of("a.xml"), "$[*].severity"), "");
}

START_TEST(a_buffer_is_text_whatever_it_declares) {
    client_initialize("");
    type_text("a.xml", "<?xml version='1.0' encoding='GBK'?><map format='1' doc='你好'/>");
    ck_assert_str_eq(pick(diagnostics_of("a.xml"), "$"), "[]");
}

START_TEST(a_range_may_be_changed) {
    client_initialize("");
    type_text("untitled:One", "<map format='1' doc='😀'>\r\n<nonsense/></map>");
    ck_assert_str_eq(errors_in("untitled:One"), "unknown-element");
    notify("textDocument/didChange",
           "{\"textDocument\": {\"uri\": \"untitled:One\"}, \"contentChanges\": [{\"text\": \"\", \"range\": "
           "{\"start\": {\"line\": 0, \"character\": 25}, \"end\": {\"line\": 1, \"character\": 11}}}]}");
    ck_assert_str_eq(errors_in("untitled:One"), "");
}

START_TEST(a_library_is_checked_with_its_map) {
    client_initialize("");
    type_text("guards.xml", read_text("guards.xml"));
    ck_assert_str_eq(errors_in("guards.xml"), "");
    json_t *main_file =
        request("trigmap/mainFile", text_of("{\"textDocument\": {\"uri\": \"%s\"}}", uri_of("guards.xml")));
    ck_assert_str_eq(pick(main_file, "$.result"), uri_of("keep.xml"));
    write_text("keep.xml", edited("keep.xml", "<include file=\"guards.xml\"/>", ""));
    notify("workspace/didChangeWatchedFiles", "{}");
    ck_assert_str_eq(errors_in("guards.xml"), "unknown-name");
}

START_TEST(an_include_sees_an_unsaved_buffer) {
    client_initialize("");
    type_text("a.xml", "<map format='1'><include file='new.xml'/><constant name='b' type='int' value='a'/></map>");
    ck_assert_str_eq(errors_in("a.xml"), "unreadable-file");
    type_text("new.xml", "<library format='1'><constant name='a' type='int' value='1'/></library>");
    ck_assert_str_eq(errors_in("a.xml"), "");
    type_text("new.xml", "<library format='1'><constant name='b' type='int' value='1'/></library>");
    ck_assert_str_eq(errors_in("a.xml"), "duplicate-name unknown-name");
    ck_assert_str_eq(pick(diagnostics_of("a.xml"), "$[0].relatedInformation[0].location.uri"), uri_of("new.xml"));
}

START_TEST(a_closed_library_shows_its_faults) {
    client_initialize("");
    write_text("guards.xml", edited("guards.xml", "range=\"leash\"", "range=\"lash\""));
    type_text("keep.xml", read_text("keep.xml"));
    ck_assert_str_eq(errors_in("guards.xml"), "unknown-name");
    close_buffer("keep.xml");
    ck_assert_str_eq(errors_in("guards.xml"), "");
}

START_TEST(a_quick_fix_mends_its_line) {
    const char *bom = _i ? "\xEF\xBB\xBF" : "";
    client_initialize(CODE_ACTIONS);
    const char *form = "<map format='1' doc='😀'><constant name='a' type='bool' value='1 %s 2'/>\n</map>";
    g_auto(GStrv) halves = g_strsplit(form, "%s", 2);
    write_text("a.xml", text_of("%s%s=%s", bom, halves[0], halves[1]));
    type_text("a.xml", read_text("a.xml"));
    const char *range =
        "\"range\": {\"start\": {\"line\": 0, \"character\": 0}, \"end\": {\"line\": 0, \"character\": 0}},";
    json_t *response = ask("codeAction", range);
    ck_assert_str_eq(pick(response, "$.result[*].kind"), "quickfix");
    json_auto_t *edit = json_loads(pick(response, "$.result[0].edit"), 0, NULL);
    apply_edit(edit);
    ck_assert_str_eq(read_text("a.xml"), text_of("%s%s==%s", bom, halves[0], halves[1]));
    range = "\"range\": {\"start\": {\"line\": 1, \"character\": 0}, \"end\": {\"line\": 1, \"character\": 0}},";
    ck_assert_str_eq(pick(ask("codeAction", range), "$.result"), "[]");
}

#define FIXABLE "<map format='1'><tag Name='a'/></map>"

START_TEST(only_the_kinds_of_action_that_are_asked_for_come) {
    json_t *response = client_initialize(CODE_ACTIONS);
    ck_assert_str_eq(pick(response, "$.result.capabilities.codeActionProvider.codeActionKinds[*]"), "quickfix");
    type_text("a.xml", FIXABLE);
    static const char *const asked[][2] = {{"\"refactor\", \"quickfix\"", "quickfix"},
                                           {"\"\"", "quickfix"},
                                           {"\"source.organizeImports\"", ""},
                                           {"\"quickfix.other\"", ""},
                                           {"", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        response = ask("codeAction", text_of(FIRST_LINE "\"context\": {\"only\": [%s]},", asked[i][0]));
        ck_assert_str_eq(pick(response, "$.result[*].kind"), asked[i][1]);
    }
}

START_TEST(a_fix_is_a_command_for_an_editor_without_code_actions) {
    json_t *response = client_initialize("\"capabilities\": {\"workspace\": {\"applyEdit\": true}},");
    ck_assert_str_eq(pick(response, "$.result.capabilities.codeActionProvider"), "true");
    const char *command = pick(response, "$.result.capabilities.executeCommandProvider.commands[*]");
    write_text("a.xml", FIXABLE);
    type_text("a.xml", FIXABLE);
    response = ask("codeAction", FIRST_LINE);
    ck_assert_str_eq(pick(response, "$.result[*].command"), command);
    ck_assert_str_eq(pick(response, "$.result[*].edit"), "");
    ck_assert_str_eq(pick(request("workspace/executeCommand", pick(response, "$.result[0]")), "$.result"), "null");
    apply_edit(json_object_get(json_object_get(sent_by_server("workspace/applyEdit"), "params"), "edit"));
    ck_assert_str_eq(read_text("a.xml"), "<map format='1'><tag name='a'/></map>");
    ck_assert_str_eq(pick(request("workspace/executeCommand", "{\"command\": \"other\"}"), "$.error.code"), "-32602");
}

START_TEST(an_editor_that_can_take_no_fix_is_offered_none) {
    ck_assert_str_eq(pick(client_initialize(""), "$.result.capabilities.renameProvider"), "true");
    type_text("a.xml", FIXABLE);
    ck_assert_str_eq(pick(ask("codeAction", FIRST_LINE), "$.result"), "[]");
}

/* == Hovers and symbols == */

static const char *hover_at(const char *plain, const char *marked) {
    type_text("keep.xml", edited("keep.xml", plain, marked));
    return pick(ask("hover", ""), "$.result.contents.value");
}

START_TEST(hover_gives_type_sentence_and_doc) {
    client_initialize("");
    ck_assert_str_eq(hover_at("{gold}", "{go|ld}"), "variable gold: int\n\nWhat the keep has saved.");
    ck_assert_str_eq(hover_at("who=\"soldier", "who=\"|soldier"), "for_each soldier: unit");
    ck_assert_str_eq(hover_at("it.mana", "i|t.mana"), "it: unit");
    ck_assert_str_eq(hover_at("twice(n", "tw|ice(n"), "function twice(n: int): int = n * 2");
    ck_assert_str_eq(hover_at("<yell", "<ye|ll"),
                     "action yell(who: unit, words: text)\n\n{who} yells {words}\n\nEveryone *near* hears it.");
    ck_assert(g_str_has_prefix(hover_at("<locals", "<lo|cals"), "<locals>\n\n"));
    ck_assert(g_str_has_prefix(hover_at("that=", "th|at="), "attribute that: bool\n\n"));
    ck_assert_str_eq(hover_at("\"Go", "\"G|o"), "");
}

START_TEST(hover_speaks_the_editors_language) {
    client_initialize("\"locale\": \"zh-cn\",");
    ck_assert(g_str_has_suffix(hover_at("<yell", "<ye|ll"), "\n\n{who} 大喊 {words}\n\n附近的人都能听到。"));
}

START_TEST(a_users_doc_stays_text_in_markdown) {
    client_initialize(MARKDOWN);
    ck_assert(
        g_str_has_suffix(hover_at("<yell", "<ye|ll"), "```\n\n{who} yells {words}\n\nEveryone \\*near\\* hears it."));
}

START_TEST(symbols_nest) {
    client_initialize("\"capabilities\": {\"textDocument\": {\"documentSymbol\": "
                      "{\"hierarchicalDocumentSymbolSupport\": true, \"symbolKind\": {\"valueSet\": [19]}}}},");
    type_text("guards.xml", read_text("guards.xml"));
    json_t *response = ask("documentSymbol", "");
    ck_assert_str_eq(pick(response, "$.result[*].name"), "sentry");
    ck_assert_str_eq(pick(response, "$.result[0].children[*].name"), "leash foe boredom resting fighting tire");
    ck_assert_str_eq(pick(response, "$.result[0].children[3].children[*].name"), "notice");
    ck_assert_str_eq(pick(response, "$.result[0].range.end.line"), "20");
    ck_assert_str_eq(pick(response, "$.result[0].children[2].kind"), "19");
}

START_TEST(symbols_are_flat_for_an_editor_that_cannot_nest_them) {
    client_initialize("");
    type_text("guards.xml", read_text("guards.xml"));
    json_t *response = ask("documentSymbol", "");
    ck_assert_str_eq(pick(response, "$.result[*].name"), "sentry leash foe boredom resting notice fighting tire");
    ck_assert_str_eq(pick(response, "$.result[*].containerName"), "sentry sentry sentry sentry resting sentry sentry");
    ck_assert_str_eq(pick(response, "$.result[*].children"), "");
    ck_assert_str_eq(pick(response, "$.result[0].location.uri"), uri_of("guards.xml"));
    ck_assert_str_eq(pick(response, "$.result[0].location.range.*.line"), "1 20");
    /* The protocol's first version had 18 kinds, and an object wasn't among them. */
    ck_assert_str_eq(pick(response, "$.result[3].kind"), "14");
}

/* Each token as "line:character+length type", with a '!' if it is read-only. */
static const char *tokens_in(json_t *legend, const char *range) {
    json_t *data = json_object_get(json_object_get(ask("semanticTokens/range", range), "result"), "data");
    const char *listed = "";
    int line = 0, character = 0, token[5];
    for (size_t i = 0; i < json_array_size(data); i += 5) {
        for (size_t n = 0; n < 5; n++)
            token[n] = (int)json_integer_value(json_array_get(data, i + n));
        line += token[0];
        character = token[1] + (token[0] ? 0 : character);
        const char *type =
            pick(legend, text_of("$.result.capabilities.semanticTokensProvider.legend.tokenTypes[%d]", token[3]));
        listed = text_of("%s%d:%d+%d %s%s, ", listed, line, character, token[2], type, token[4] ? "!" : "");
    }
    return listed;
}

START_TEST(tokens_tell_names_apart_and_text_from_expressions) {
    json_t *legend = client_initialize("");
    type_text("keep.xml", edited("keep.xml", "<yell who=\"soldier\" words=\"Go\">",
                                 "<yell who=\"boss\"\nwords=\"😀 not {{ {twice(soldier.mana)} or\nelse\"\n>"));
    ck_assert_str_eq(
        tokens_in(
            legend,
            "\"range\": {\"start\": {\"line\": 30, \"character\": 0}, \"end\": {\"line\": 33, \"character\": 0}},"),
        "30:19+4 variable!, 31:7+10 string, 31:18+5 function, 31:24+7 variable, 31:32+4 property, "
        "31:38+3 string, 32:0+4 string, ");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("lsp-protocol");
    TCase *tests = client_case(suite, "protocol");
    tcase_add_test(tests, requests_wait_for_initialize);
    tcase_add_test(tests, garbled_messages_are_refused);
    tcase_add_test(tests, parameters_of_any_shape_do_no_harm);
    tcase_add_test(tests, half_a_surrogate_pair_is_one_character);
    tcase_add_test(tests, diagnostics_follow_the_typing);
    tcase_add_test(tests, warnings_come_too_unless_allowed);
    tcase_add_test(tests, a_buffer_is_text_whatever_it_declares);
    tcase_add_test(tests, a_range_may_be_changed);
    tcase_add_test(tests, a_library_is_checked_with_its_map);
    tcase_add_test(tests, an_include_sees_an_unsaved_buffer);
    tcase_add_test(tests, a_closed_library_shows_its_faults);
    tcase_add_loop_test(tests, a_quick_fix_mends_its_line, 0, 2);
    tcase_add_test(tests, hover_gives_type_sentence_and_doc);
    tcase_add_test(tests, hover_speaks_the_editors_language);
    tcase_add_test(tests, a_users_doc_stays_text_in_markdown);
    tcase_add_test(tests, symbols_nest);
    tcase_add_test(tests, tokens_tell_names_apart_and_text_from_expressions);
    tcase_add_test(tests, symbols_are_flat_for_an_editor_that_cannot_nest_them);
    tcase_add_test(tests, only_the_kinds_of_action_that_are_asked_for_come);
    tcase_add_test(tests, a_fix_is_a_command_for_an_editor_without_code_actions);
    tcase_add_test(tests, an_editor_that_can_take_no_fix_is_offered_none);
    tcase_add_test(tests, a_request_that_is_cancelled_already_is_passed_over);
    tcase_add_loop_test(tests, the_server_ends_with_the_editor, 0, 2);
    return suite;
}
