/* The language server's life: it takes each message in turn, and checks the buffers whenever the editor pauses. */
#include "tools/lsp/server.h"

#include "base/platform.h"
#include "tools/lsp/complete.h"
#include "tools/lsp/describe.h"
#include "tools/lsp/diagnostics.h"
#include "tools/lsp/input.h"
#include "tools/lsp/references.h"
#include "tools/lsp/tokens.h"
#include "tools/lsp/watch.h"

#include <stdio.h>
#include <string.h>

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    NOT_INITIALIZED = -32002,
    REQUEST_CANCELLED = -32800,
    REQUEST_FAILED = -32803
};

/* In milliseconds. The pause in typing before a check is as long as the last check took, within these bounds. */
enum { SHORTEST_PAUSE = 5, LONGEST_PAUSE = 750, PARENT_CHECK_PERIOD = 500 };

static json_t *or_null(json_t *node) {
    return node ? node : json_null();
}

static void respond(json_t *id, json_t *result) {
    tm_send(tm_json_object("id", json_incref(id), "result", or_null(result), NULL));
}

static void refuse(json_t *id, int code, const char *message) {
    json_t *error = tm_json_object("code", json_integer(code), "message", tm_json_text(message), NULL);
    tm_send(tm_json_object("id", or_null(id ? json_incref(id) : NULL), "error", error, NULL));
}

/* == Starting == */

static void set_roots(TmServer *server, json_t *folders, bool present) {
    for (guint i = 0; json_array_get(folders, i); i++) {
        const char *uri = tm_json_text_at(json_array_get(folders, i), "uri");
        if (uri)
            tm_set_root(server, uri, present);
    }
}

static json_t *initialize(TmServer *server, json_t *params) {
    server->client = tm_read_client(params);
    server->initialized = server->folders_changed = true;
    if (tm_json_number_at(params, "processId") > 0)
        server->parent = tm_json_number_at(params, "processId");
    if (tm_json_text_at(params, "rootUri"))
        tm_set_root(server, tm_json_text_at(params, "rootUri"), true);
    set_roots(server, tm_json_at(params, "workspaceFolders"), true);
    json_t *about = tm_json_object("name", tm_json_text("map-lint"), "version", tm_json_text(trigmap_version()), NULL);
    return tm_json_object("capabilities", tm_capabilities_for(&server->client), "serverInfo", about, NULL);
}

/* == Notifications == */

/* A change without a range has the whole text. */
static void change_buffer(TmServer *server, json_t *params) {
    const char *uri = tm_json_text_at(params, "textDocument.uri");
    json_t *changes = tm_json_at(params, "contentChanges");
    for (guint i = 0; json_array_get(changes, i); i++) {
        json_t *change = json_array_get(changes, i);
        const TmBuffer *buffer = tm_buffer_at(server, uri);
        const char *text = tm_json_text_at(change, "text");
        if (!buffer || !text)
            return;
        GString *whole = g_string_new(NULL);
        uint32_t start = 0, end = 0;
        if (tm_offset_of(buffer, tm_json_at(change, "range.start"), &start) &&
            tm_offset_of(buffer, tm_json_at(change, "range.end"), &end)) {
            g_string_append(whole, buffer->source->had_bom ? "\xEF\xBB\xBF" : "");
            g_string_append_len(whole, buffer->source->text, start);
            g_string_append(whole, text);
            g_string_append(whole, buffer->source->text + MAX(start, end));
        } else {
            g_string_append(whole, text);
        }
        tm_buffer_set(server, uri, g_string_free(whole, FALSE), tm_json_number_at(params, "textDocument.version"));
    }
}

static void handle_notification(TmServer *server, const char *method, json_t *params) {
    const char *uri = tm_json_text_at(params, "textDocument.uri");
    const char *text = tm_json_text_at(params, "textDocument.text");
    TmBuffer *buffer = tm_buffer_at(server, uri);
    if (strcmp(method, "initialized") == 0) {
        tm_register_watchers(server);
        return;
    }
    if (strcmp(method, "textDocument/didChange") == 0) {
        change_buffer(server, params);
        server->diagnostics_due = true;
        return;
    }
    if (strcmp(method, "textDocument/didOpen") == 0 && uri && text) {
        tm_buffer_set(server, uri, g_strdup(text), tm_json_number_at(params, "textDocument.version"));
    } else if (strcmp(method, "textDocument/didClose") == 0 && buffer) {
        tm_buffer_close(server, buffer);
    } else if (strcmp(method, "workspace/didChangeWorkspaceFolders") == 0) {
        set_roots(server, tm_json_at(params, "event.removed"), false);
        set_roots(server, tm_json_at(params, "event.added"), true);
        g_hash_table_remove_all(server->outlines);
        g_hash_table_remove_all(server->analyses);
    } else if (strcmp(method, "workspace/didChangeWatchedFiles") == 0) {
        if (!tm_changes_matter(params))
            return;
    } else if (strcmp(method, "textDocument/didSave") != 0) {
        return;
    }
    server->folders_changed = server->diagnostics_due = true;
}

/* == Requests == */

typedef struct Method {
    const char *name;
    TmLspHandler *answer;
    bool has_position;
} Method;

/* Our own request, by which an editor finds the map to play or show for a library. */
static json_t *answer_main_file(TmLspRequest *request) {
    g_autofree char *path = tm_context_of(request->server, request->buffer);
    g_autofree char *uri = tm_uri_of(request->server, path);
    return tm_json_text(uri);
}

static const Method *find_method(const char *name) {
    static const Method methods[] = {
        {"textDocument/completion", tm_answer_completion, true},
        {"textDocument/hover", tm_answer_hover, true},
        {"textDocument/definition", tm_answer_definition, true},
        {"textDocument/references", tm_answer_references, true},
        {"textDocument/prepareRename", tm_answer_prepare_rename, true},
        {"textDocument/rename", tm_answer_rename, true},
        {"textDocument/documentSymbol", tm_answer_symbols, false},
        {"textDocument/codeAction", tm_answer_fixes, false},
        {"textDocument/semanticTokens/range", tm_answer_tokens, false},
        {"trigmap/mainFile", answer_main_file, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++)
        if (strcmp(methods[i].name, name) == 0)
            return &methods[i];
    return NULL;
}

static void ask(TmServer *server, json_t *id, const Method *method, json_t *params) {
    const char *uri = tm_json_text_at(params, "textDocument.uri");
    TmBuffer *open = tm_buffer_at(server, uri);
    g_autoptr(TmBuffer) closed = uri && !open ? tm_buffer_read(server, uri) : NULL;
    if (open)
        server->diagnostics_due |= tm_buffer_use(server, open) != open;
    TmLspRequest request = {server, params, open ? open : closed, 0, NULL};
    if (!request.buffer) {
        refuse(id, INVALID_PARAMS, "the request names no document that is open or on the disk");
    } else if (method->has_position && !tm_offset_of(request.buffer, tm_json_at(params, "position"), &request.offset)) {
        refuse(id, INVALID_PARAMS, "the request needs a position, with a line and a character");
    } else {
        json_t *result = method->answer(&request);
        if (request.error)
            refuse(id, REQUEST_FAILED, request.error);
        else
            respond(id, result);
        g_free(request.error);
    }
}

static void handle_request(TmServer *server, json_t *id, const char *name, json_t *params) {
    bool starts = strcmp(name, "initialize") == 0;
    const Method *method = find_method(name);
    if (starts && !server->initialized) {
        respond(id, initialize(server, params));
    } else if (!server->initialized) {
        refuse(id, NOT_INITIALIZED, "the first request must be 'initialize'");
    } else if (starts || server->shut_down) {
        refuse(id, INVALID_REQUEST, server->shut_down ? "the server has shut down" : "the server has started already");
    } else if (strcmp(name, "shutdown") == 0) {
        server->shut_down = true;
        respond(id, NULL);
    } else if (strcmp(name, "workspace/executeCommand") == 0) {
        if (tm_execute_fix(server, params))
            respond(id, NULL);
        else
            refuse(id, INVALID_PARAMS, "the server has no such command");
    } else if (method) {
        ask(server, id, method, params);
    } else {
        refuse(id, METHOD_NOT_FOUND, "the server has no such method");
    }
}

static void check_buffers(TmServer *server) {
    gint64 start = g_get_monotonic_time();
    tm_publish_diagnostics(server);
    gint64 taken = (g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
    /* A check that found nothing changed says nothing of how long the next will take. */
    server->pause = (int)CLAMP(taken, MAX(SHORTEST_PAUSE, server->pause * 3 / 4), LONGEST_PAUSE);
}

/* False if it tells the server to exit. */
static bool handle_message(TmServer *server, TmInput *input, json_t *message) {
    const char *method = tm_json_text_at(message, "method");
    json_t *params = tm_json_at(message, "params");
    json_t *id = tm_json_at(message, "id");
    bool has_valid_id = json_is_integer(id) || json_is_string(id);
    tm_next_turn(server);
    if (method && has_valid_id && tm_input_cancels(input, id)) {
        refuse(id, REQUEST_CANCELLED, "the request was cancelled");
    } else if (method && has_valid_id) {
        /* What was typed before a request is reported before its answer, but completion can't wait for that. */
        if (server->diagnostics_due && !server->shut_down && strcmp(method, "textDocument/completion") != 0)
            check_buffers(server);
        handle_request(server, id, method, params);
    } else if (method && !id) {
        if (server->initialized && !server->shut_down)
            handle_notification(server, method, params);
        return strcmp(method, "exit") != 0;
    } else if (!tm_json_at(message, "result") && !tm_json_at(message, "error")) {
        refuse(has_valid_id ? id : NULL, INVALID_REQUEST, "a request has a method, and a number or a string as its id");
    }
    return true;
}

static void free_analysis(void *analysis) {
    tm_analysis_free(analysis);
}

/* Takes messages until the editor says to exit, closes the input, or is gone. */
static void serve(TmServer *server, TmInput *input) {
    for (bool going = true; going && !ferror(stdout);) {
        bool check_due = server->diagnostics_due && !server->shut_down;
        if (tm_input_wait(input, check_due ? server->pause : PARENT_CHECK_PERIOD)) {
            g_autoptr(json_t) message = tm_input_take(input);
            if (message)
                going = handle_message(server, input, message);
            else
                refuse(NULL, PARSE_ERROR, "a message must be JSON, after a header with its Content-Length");
        } else if (check_due) {
            check_buffers(server);
        } else {
            going = !input->has_ended && (!server->parent || tm_process_lives(server->parent));
        }
    }
}

bool tm_serve(const trigmap_load_options *load, const char *const *allowed_rules, int64_t parent) {
    TmServer server = {.load = load,
                       .allowed_rules = allowed_rules,
                       .parent = parent,
                       .pause = SHORTEST_PAUSE,
                       .analyses = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_analysis),
                       .shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    tm_workspace_init(&server);
    tm_ignore_closed_pipes();
    TmInput input = tm_input_new();
    serve(&server, &input);
    tm_input_clear(&input);
    g_hash_table_unref(server.analyses);
    g_hash_table_unref(server.shown);
    g_free(server.client.language);
    tm_workspace_clear(&server);
    return server.shut_down;
}
