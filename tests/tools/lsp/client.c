/* The tests' editor. It shares no code with the server, so that each checks the other's frames and positions. */
#include "tools/lsp/client.h"

#include <string.h>

static struct {
    char *folder;
    GSubprocess *server;
    GDataInputStream *output;
    GPtrArray *texts, *nodes;
    GHashTable *diagnostics; /* by URI */
    GHashTable *open;        /* URIs */
    const char *cursor;      /* the members that say where it is */
    int count;
} client;

static const char *keep(char *text) {
    g_ptr_array_add(client.texts, text);
    return text;
}

const char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = keep(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return text;
}

const char *quoted(const char *text) {
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);
    return keep(json_to_string(node, FALSE));
}

const char *path_of(const char *name) {
    return keep(g_build_filename(client.folder, name, NULL));
}

const char *uri_of(const char *name) {
    return strchr(name, ':') ? name : keep(g_filename_to_uri(path_of(name), NULL, NULL));
}

const char *read_text(const char *name) {
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path_of(name), &text, NULL, NULL), "%s can't be read", name);
    return keep(text);
}

void write_text(const char *name, const char *text) {
    g_mkdir_with_parents(keep(g_path_get_dirname(path_of(name))), 0700);
    ck_assert(g_file_set_contents_full(path_of(name), text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

const char *edited(const char *name, const char *old, const char *replacement) {
    GString *text = g_string_new(read_text(name));
    ck_assert_msg(g_string_replace(text, old, replacement, 1) == 1, "%s has no %s", name, old);
    return keep(g_string_free(text, FALSE));
}

/* == Messages == */

void send_bytes(const char *bytes) {
    GOutputStream *input = g_subprocess_get_stdin_pipe(client.server);
    ck_assert(g_output_stream_write_all(input, bytes, strlen(bytes), NULL, NULL, NULL));
}

void send_body(const char *body) {
    send_bytes(text_of("Content-Length: %zu\r\n\r\n%s", strlen(body), body));
}

void notify(const char *method, const char *params) {
    send_body(text_of("{\"jsonrpc\": \"2.0\", \"method\": \"%s\", \"params\": %s}", method, params));
}

static JsonNode *next_message(void) {
    g_autofree char *header = g_data_input_stream_read_line(client.output, NULL, NULL, NULL);
    g_autofree char *gap = g_data_input_stream_read_line(client.output, NULL, NULL, NULL);
    ck_assert_msg(header && g_str_has_prefix(header, "Content-Length: "), "the server has stopped, or lost its frame");
    ck_assert_str_eq(gap, "\r");
    gsize length = g_ascii_strtoull(strchr(header, ' '), NULL, 10);
    g_autofree char *body = g_malloc0(length + 1);
    ck_assert(g_input_stream_read_all(G_INPUT_STREAM(client.output), body, length, NULL, NULL, NULL));
    JsonNode *message = json_from_string(body, NULL);
    ck_assert_ptr_nonnull(message);
    g_ptr_array_add(client.nodes, message);
    return message;
}

JsonNode *next_response(void) {
    JsonNode *message = next_message();
    for (; json_object_has_member(json_node_get_object(message), "method"); message = next_message())
        g_hash_table_replace(client.diagnostics, (char *)pick(message, "$.params.uri"), message);
    return message;
}

JsonNode *request(const char *method, const char *params) {
    int id = ++client.count;
    send_body(text_of("{\"jsonrpc\": \"2.0\", \"id\": %d, \"method\": \"%s\", \"params\": %s}", id, method, params));
    JsonNode *response = next_response();
    ck_assert_int_eq(json_object_get_int_member(json_node_get_object(response), "id"), id);
    return response;
}

const char *pick(JsonNode *node, const char *path) {
    ck_assert_ptr_nonnull(node);
    g_autoptr(JsonNode) matches = json_path_query(path, node, NULL);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < json_array_get_length(json_node_get_array(matches)); i++) {
        JsonNode *match = json_array_get_element(json_node_get_array(matches), i);
        bool is_string = JSON_NODE_HOLDS_VALUE(match) && json_node_get_value_type(match) == G_TYPE_STRING;
        g_string_append(out, i ? " " : "");
        g_string_append(out, is_string ? json_node_get_string(match) : keep(json_to_string(match, FALSE)));
    }
    return keep(g_string_free(out, FALSE));
}

/* == Buffers == */

static const char *position_after(const char *text) {
    int line = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        line++;
    glong units = 0;
    g_free(g_utf8_to_utf16(text, -1, NULL, &units, NULL));
    return text_of("{\"line\": %d, \"character\": %ld}", line, units);
}

void type_text(const char *name, const char *text) {
    g_auto(GStrv) halves = g_strsplit(text, "|", 2);
    const char *uri = uri_of(name);
    const char *whole = quoted(keep(g_strjoinv("", halves)));
    int version = ++client.count;
    client.cursor = text_of("\"textDocument\": {\"uri\": \"%s\"}, \"position\": %s", uri,
                            position_after(halves[0] ? halves[0] : ""));
    if (g_hash_table_add(client.open, (char *)uri))
        notify("textDocument/didOpen",
               text_of("{\"textDocument\": {\"uri\": \"%s\", \"version\": %d, \"text\": %s}}", uri, version, whole));
    else
        notify("textDocument/didChange",
               text_of("{\"textDocument\": {\"uri\": \"%s\", \"version\": %d}, \"contentChanges\": [{\"text\": %s}]}",
                       uri, version, whole));
}

void close_buffer(const char *name) {
    g_hash_table_remove(client.open, uri_of(name));
    notify("textDocument/didClose", text_of("{\"textDocument\": {\"uri\": \"%s\"}}", uri_of(name)));
}

JsonNode *ask(const char *method, const char *more) {
    return request(text_of("textDocument/%s", method), text_of("{%s %s}", more, client.cursor));
}

JsonNode *diagnostics_of(const char *name) {
    request("$/catchUp", "{}");
    JsonNode *message = g_hash_table_lookup(client.diagnostics, uri_of(name));
    JsonObject *params = message ? json_object_get_object_member(json_node_get_object(message), "params") : NULL;
    return params ? json_object_get_member(params, "diagnostics") : NULL;
}

static gssize offset_in(const GString *text, JsonObject *range, const char *which) {
    JsonObject *position = json_object_get_object_member(range, which);
    const char *at = text->str;
    for (gint64 line = json_object_get_int_member(position, "line"); line > 0; line--)
        at = strchr(at, '\n') + 1;
    for (gint64 units = json_object_get_int_member(position, "character"); units > 0; at = g_utf8_next_char(at))
        units -= g_utf8_get_char(at) > 0xFFFF ? 2 : 1;
    return at - text->str;
}

static void apply_to_file(JsonObject *changes G_GNUC_UNUSED, const char *uri, JsonNode *edits,
                          void *data G_GNUC_UNUSED) {
    const char *name = keep(g_filename_from_uri(uri, NULL, NULL)) + strlen(client.folder);
    g_autoptr(GString) text = g_string_new(read_text(name));
    for (guint i = json_array_get_length(json_node_get_array(edits)); i-- > 0;) {
        JsonObject *edit = json_array_get_object_element(json_node_get_array(edits), i);
        JsonObject *range = json_object_get_object_member(edit, "range");
        gssize start = offset_in(text, range, "start");
        g_string_erase(text, start, offset_in(text, range, "end") - start);
        g_string_insert(text, start, json_object_get_string_member(edit, "newText"));
    }
    write_text(name, text->str);
}

void apply_edit(JsonNode *edit) {
    json_object_foreach_member(json_object_get_object_member(json_node_get_object(edit), "changes"), apply_to_file,
                               NULL);
}

/* == Its life == */

static void run(const char *const *command) {
    g_autoptr(GSubprocess) process = g_subprocess_newv(command, G_SUBPROCESS_FLAGS_NONE, NULL);
    ck_assert(g_subprocess_wait_check(process, NULL, NULL));
}

void client_start(void) {
    client.texts = g_ptr_array_new_with_free_func(g_free);
    client.nodes = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
    client.diagnostics = g_hash_table_new(g_str_hash, g_str_equal);
    client.open = g_hash_table_new(g_str_hash, g_str_equal);
    client.folder = g_dir_make_tmp("a keep XXXXXX", NULL);
    run((const char *[]){"cp", "-R", keep(test_source_path("tests/tools/lsp/keep/.")), client.folder, NULL});
    run((const char *[]){"chmod", "-R", "u+w", client.folder, NULL});
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-warnings", TRUE);
    g_subprocess_launcher_setenv(launcher, "LANGUAGE", "C", TRUE);
    const char *built = g_getenv("top_builddir") ? g_getenv("top_builddir") : ".";
    client.server = g_subprocess_launcher_spawn(launcher, NULL, text_of("%s/map-lint", built), "--lsp", NULL);
    ck_assert_ptr_nonnull(client.server);
    client.output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(client.server));
}

void client_initialize(const char *members) {
    JsonNode *response = request("initialize", text_of("{%s \"rootUri\": \"%s\"}", members, uri_of("")));
    ck_assert_str_eq(pick(response, "$.result.serverInfo.name"), "map-lint");
    notify("initialized", "{}");
}

void client_stop(void) {
    ck_assert_str_eq(pick(request("shutdown", "null"), "$.result"), "null");
    notify("exit", "null");
    ck_assert(g_subprocess_wait_check(client.server, NULL, NULL));
    run((const char *[]){"rm", "-r", client.folder, NULL});
    g_object_unref(client.output);
    g_object_unref(client.server);
    g_hash_table_unref(client.diagnostics);
    g_hash_table_unref(client.open);
    g_ptr_array_unref(client.nodes);
    g_ptr_array_unref(client.texts);
    g_free(client.folder);
}

TCase *client_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, client_start, client_stop);
    tcase_set_timeout(tests, 300);
    suite_add_tcase(suite, tests);
    return tests;
}
