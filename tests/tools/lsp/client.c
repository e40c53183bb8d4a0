/* The tests' editor. It shares no code with the server, so that each checks the other's frames and positions. */
#include "tools/lsp/client.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static struct {
    char *folder;
    GPid server;
    FILE *input, *output;
    GPtrArray *texts, *nodes;
    GHashTable *diagnostics; /* by URI, with nothing escaped, as an editor compares them */
    GHashTable *sent;        /* by method */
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

static const char *json_text(const json_t *node) {
    char *text = json_dumps(node, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *kept = keep(g_strdup(text));
    free(text);
    return kept;
}

const char *quoted(const char *text) {
    json_auto_t *node = json_string_nocheck(text);
    return json_text(node);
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
    ck_assert(g_file_set_contents_full(path_of(name), text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

const char *edited(const char *name, const char *old, const char *replacement) {
    GString *text = g_string_new(read_text(name));
    ck_assert_msg(g_string_replace(text, old, replacement, 1) == 1, "%s has no %s", name, old);
    return keep(g_string_free(text, FALSE));
}

/* == Messages == */

void send_bytes(const char *bytes) {
    ck_assert(fputs(bytes, client.input) >= 0 && fflush(client.input) == 0);
}

void send_body(const char *body) {
    send_bytes(text_of("Content-Length: %zu\r\n\r\n%s", strlen(body), body));
}

void notify(const char *method, const char *params) {
    send_body(text_of("{\"jsonrpc\": \"2.0\", \"method\": \"%s\", \"params\": %s}", method, params));
}

static json_t *next_message(void) {
    char header[100], gap[10];
    ck_assert_msg(fgets(header, sizeof header, client.output) && g_str_has_prefix(header, "Content-Length: "),
                  "the server has stopped, or lost its frame");
    ck_assert_pstr_eq(fgets(gap, sizeof gap, client.output), "\r\n");
    gsize length = g_ascii_strtoull(strchr(header, ' '), NULL, 10);
    g_autofree char *body = g_malloc(length);
    ck_assert_uint_eq(fread(body, 1, length, client.output), length);
    json_t *message = json_loadb(body, length, 0, NULL);
    ck_assert_ptr_nonnull(message);
    g_ptr_array_add(client.nodes, message);
    return message;
}

static char *unescaped(const char *uri) {
    return (char *)keep(g_uri_unescape_string(uri, NULL));
}

json_t *next_response(void) {
    json_t *message = next_message();
    for (; json_object_get(message, "method"); message = next_message()) {
        g_hash_table_replace(client.sent, (char *)pick(message, "$.method"), message);
        if (json_object_get(message, "id"))
            send_body(text_of("{\"jsonrpc\": \"2.0\", \"id\": %s, \"result\": null}", pick(message, "$.id")));
        else
            g_hash_table_replace(client.diagnostics, unescaped(pick(message, "$.params.uri")), message);
    }
    return message;
}

json_t *request(const char *method, const char *params) {
    int id = ++client.count;
    send_body(text_of("{\"jsonrpc\": \"2.0\", \"id\": %d, \"method\": \"%s\", \"params\": %s}", id, method, params));
    json_t *response = next_response();
    ck_assert_int_eq(json_integer_value(json_object_get(response, "id")), id);
    return response;
}

static void append_matches(GString *out, json_t *node, char *const *steps, int *count) {
    if (!node)
        return;
    if (!*steps) {
        g_string_append(out, (*count)++ ? " " : "");
        g_string_append(out, json_is_string(node) ? json_string_value(node) : json_text(node));
    } else if (strcmp(*steps, "*") == 0) {
        for (size_t i = 0; i < json_array_size(node); i++)
            append_matches(out, json_array_get(node, i), steps + 1, count);
        for (void *member = json_object_iter(node); member; member = json_object_iter_next(node, member))
            append_matches(out, json_object_iter_value(member), steps + 1, count);
    } else if (g_ascii_isdigit(**steps)) {
        append_matches(out, json_array_get(node, g_ascii_strtoull(*steps, NULL, 10)), steps + 1, count);
    } else {
        append_matches(out, **steps ? json_object_get(node, *steps) : node, steps + 1, count);
    }
}

const char *pick(json_t *node, const char *path) {
    ck_assert_ptr_nonnull(node);
    g_auto(GStrv) steps = g_strsplit_set(path, "$.[]", -1);
    GString *out = g_string_new(NULL);
    int count = 0;
    append_matches(out, node, steps, &count);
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

json_t *ask(const char *method, const char *more) {
    return request(text_of("textDocument/%s", method), text_of("{%s %s}", more, client.cursor));
}

json_t *sent_by_server(const char *method) {
    request("$/catchUp", "{}");
    return g_hash_table_lookup(client.sent, method);
}

json_t *diagnostics_of(const char *name) {
    request("$/catchUp", "{}");
    json_t *message = g_hash_table_lookup(client.diagnostics, unescaped(uri_of(name)));
    return json_object_get(json_object_get(message, "params"), "diagnostics");
}

static gssize offset_in(const GString *text, json_t *range, const char *which) {
    json_t *position = json_object_get(range, which);
    const char *at = text->str;
    for (gint64 line = json_integer_value(json_object_get(position, "line")); line > 0; line--)
        at = strchr(at, '\n') + 1;
    for (gint64 units = json_integer_value(json_object_get(position, "character")); units > 0;
         at = g_utf8_next_char(at))
        units -= g_utf8_get_char(at) > 0xFFFF ? 2 : 1;
    return at - text->str;
}

static void apply_to_file(const char *uri, json_t *edits) {
    const char *name = keep(g_filename_from_uri(uri, NULL, NULL)) + strlen(client.folder);
    g_autoptr(GString) text = g_string_new(read_text(name));
    for (guint i = json_array_size(edits); i-- > 0;) {
        json_t *edit = json_array_get(edits, i);
        json_t *range = json_object_get(edit, "range");
        gssize start = offset_in(text, range, "start");
        g_string_erase(text, start, offset_in(text, range, "end") - start);
        g_string_insert(text, start, json_string_value(json_object_get(edit, "newText")));
    }
    write_text(name, text->str);
}

void apply_edit(json_t *edit) {
    json_t *changes = json_object_get(edit, "changes");
    ck_assert_ptr_nonnull(changes);
    for (void *member = json_object_iter(changes); member; member = json_object_iter_next(changes, member))
        apply_to_file(json_object_iter_key(member), json_object_iter_value(member));
}

/* == Its life == */

static void run(const char *const *command) {
    int status = 0;
    ck_assert(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
    ck_assert_int_eq(status, 0);
}

static void start_server(const char *const *arguments) {
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "G_DEBUG", "fatal-warnings", TRUE);
    environment = g_environ_setenv(environment, "LANGUAGE", "C", TRUE);
    const char *built = g_getenv("top_builddir") ? g_getenv("top_builddir") : ".";
    const char *command[8] = {text_of("%s/map-lint", built), "--lsp"};
    for (size_t i = 0; arguments && arguments[i]; i++)
        command[2 + i] = arguments[i];
    int input = -1, output = -1;
    ck_assert(g_spawn_async_with_pipes(NULL, (char **)command, environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                       &client.server, &input, &output, NULL, NULL));
    client.input = fdopen(input, "wb");
    client.output = fdopen(output, "rb");
}

void client_start(void) {
    client.texts = g_ptr_array_new_with_free_func(g_free);
    client.nodes = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    client.diagnostics = g_hash_table_new(g_str_hash, g_str_equal);
    client.sent = g_hash_table_new(g_str_hash, g_str_equal);
    client.open = g_hash_table_new(g_str_hash, g_str_equal);
    client.folder = g_dir_make_tmp("a keep (copy) XXXXXX", NULL);
    run((const char *[]){"cp", "-R", keep(test_source_path("tests/tools/lsp/keep/.")), client.folder, NULL});
    run((const char *[]){"chmod", "-R", "u+w", client.folder, NULL});
    start_server(NULL);
}

int client_wait_for_exit(void) {
    int status = 0;
    ck_assert_int_eq(waitpid(client.server, &status, 0), client.server);
    ck_assert(WIFEXITED(status));
    client.server = 0;
    fclose(client.input);
    fclose(client.output);
    return WEXITSTATUS(status);
}

void client_restart(const char *const *arguments) {
    notify("exit", "null");
    client_wait_for_exit();
    start_server(arguments);
}

json_t *client_initialize(const char *members) {
    json_t *response = request("initialize", text_of("{%s \"rootUri\": \"%s\"}", members, uri_of("")));
    ck_assert_str_eq(pick(response, "$.result.serverInfo.name"), "map-lint");
    notify("initialized", "{}");
    return response;
}

void client_stop(void) {
    if (client.server) {
        ck_assert_str_eq(pick(request("shutdown", "null"), "$.result"), "null");
        notify("exit", "null");
        ck_assert_int_eq(client_wait_for_exit(), 0);
    }
    run((const char *[]){"rm", "-r", client.folder, NULL});
    g_hash_table_unref(client.sent);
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
