/* The language server's life: it takes each message in turn, and checks the buffers whenever the editor pauses. */
#include "tools/lsp/server.h"

#include "tools/lsp/complete.h"
#include "tools/lsp/describe.h"
#include "tools/lsp/diagnostics.h"
#include "tools/lsp/references.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    NOT_INITIALIZED = -32002,
    REQUEST_FAILED = -32803
};

static const char capabilities[] =
    "{\"textDocumentSync\": {\"openClose\": true, \"change\": 1, \"save\": true},"
    " \"completionProvider\": {\"triggerCharacters\": [\"<\", \"/\", \"\\\"\", \".\", \"{\", \"(\"]},"
    " \"hoverProvider\": true, \"definitionProvider\": true, \"referencesProvider\": true,"
    " \"documentSymbolProvider\": true, \"renameProvider\": {\"prepareProvider\": true},"
    " \"codeActionProvider\": {\"codeActionKinds\": [\"quickfix\"]},"
    " \"workspace\": {\"workspaceFolders\": {\"supported\": true, \"changeNotifications\": true}}}";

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

static void set_root(TmServer *server, const char *uri, bool present) {
    g_autofree char *path = uri ? tm_path_of_uri(uri) : NULL;
    guint index = 0;
    if (path && g_ptr_array_find_with_equal_func(server->roots, path, g_str_equal, &index))
        g_ptr_array_remove_index(server->roots, index);
    if (path && present)
        g_ptr_array_add(server->roots, g_steal_pointer(&path));
}

static void set_roots(TmServer *server, json_t *folders, bool present) {
    for (guint i = 0; json_array_get(folders, i); i++)
        set_root(server, tm_json_text_at(json_array_get(folders, i), "uri"), present);
}

/* Not every editor tells its language, so the user may, and the environment has the last word. */
static char *language_of(json_t *params) {
    const char *language = tm_json_text_at(params, "initializationOptions.locale");
    language = language ? language : tm_json_text_at(params, "locale");
    language = language ? language : g_get_language_names()[0];
    return strcmp(language, "C") == 0 || g_str_has_prefix(language, "C.") ? g_strdup("en")
                                                                          : g_strndup(language, strcspn(language, "."));
}

static json_t *initialize(TmServer *server, json_t *params) {
    json_t *abilities = tm_json_at(params, "capabilities.textDocument");
    json_t *formats = tm_json_at(abilities, "hover.contentFormat");
    for (guint i = 0; json_array_get(formats, i); i++)
        server->takes_markdown |= g_strcmp0(tm_json_text_at(json_array_get(formats, i), ""), "markdown") == 0;
    server->takes_snippets = tm_json_is_true(abilities, "completion.completionItem.snippetSupport");
    server->language = language_of(params);
    server->initialized = true;
    set_root(server, tm_json_text_at(params, "rootUri"), true);
    set_roots(server, tm_json_at(params, "workspaceFolders"), true);
    json_t *about = tm_json_object("name", tm_json_text("map-lint"), "version", tm_json_text(trigmap_version()), NULL);
    return tm_json_object("capabilities", json_loads(capabilities, 0, NULL), "serverInfo", about, NULL);
}

/* == Notifications == */

/* The server asks for whole texts, but a change to a range is plain enough too. */
static void change_buffer(TmServer *server, json_t *params) {
    const char *uri = tm_json_text_at(params, "textDocument.uri");
    json_t *changes = tm_json_at(params, "contentChanges");
    for (guint i = 0; json_array_get(changes, i); i++) {
        json_t *change = json_array_get(changes, i);
        const TmBuffer *buffer = tm_buffer_at(server, uri);
        const char *text = tm_json_text_at(change, "text");
        if (!buffer || !text)
            return;
        g_autoptr(GString) whole = g_string_new(text);
        uint32_t start = 0, end = 0;
        if (tm_offset_of(buffer, tm_json_at(change, "range.start"), &start) &&
            tm_offset_of(buffer, tm_json_at(change, "range.end"), &end)) {
            g_string_prepend_len(whole, buffer->source->text, start);
            g_string_prepend(whole, buffer->source->had_bom ? "\xEF\xBB\xBF" : "");
            g_string_append(whole, buffer->source->text + MAX(start, end));
        }
        tm_buffer_set(server, uri, whole->str, tm_json_number_at(params, "textDocument.version"));
    }
}

static void handle_notification(TmServer *server, const char *method, json_t *params) {
    const char *uri = tm_json_text_at(params, "textDocument.uri");
    const char *text = tm_json_text_at(params, "textDocument.text");
    const TmBuffer *buffer = tm_buffer_at(server, uri);
    if (strcmp(method, "textDocument/didChange") == 0) {
        change_buffer(server, params);
        server->diagnostics_due = true;
        return;
    }
    if (strcmp(method, "textDocument/didOpen") == 0 && uri && text) {
        tm_buffer_set(server, uri, text, tm_json_number_at(params, "textDocument.version"));
    } else if (strcmp(method, "textDocument/didClose") == 0 && buffer) {
        g_hash_table_remove(server->buffers, GUINT_TO_POINTER(buffer->file));
    } else if (strcmp(method, "workspace/didChangeWorkspaceFolders") == 0) {
        set_roots(server, tm_json_at(params, "event.removed"), false);
        set_roots(server, tm_json_at(params, "event.added"), true);
        g_hash_table_remove_all(server->outlines);
        g_hash_table_remove_all(server->analyses);
    } else if (strcmp(method, "textDocument/didSave") != 0 && strcmp(method, "workspace/didChangeWatchedFiles") != 0) {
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
    };
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++)
        if (strcmp(methods[i].name, name) == 0)
            return &methods[i];
    return NULL;
}

static void ask(TmServer *server, json_t *id, const Method *method, json_t *params) {
    TmLspRequest request = {server, params, tm_buffer_at(server, tm_json_text_at(params, "textDocument.uri")), 0, NULL};
    if (!request.buffer) {
        refuse(id, INVALID_PARAMS, "the request names no open document");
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
    } else if (method) {
        ask(server, id, method, params);
    } else {
        refuse(id, METHOD_NOT_FOUND, "the server has no such method");
    }
}

/* False if it tells the server to exit. */
static bool handle_message(TmServer *server, json_t *message) {
    const char *method = tm_json_text_at(message, "method");
    json_t *params = tm_json_at(message, "params");
    json_t *id = tm_json_at(message, "id");
    bool has_valid_id = json_is_integer(id) || json_is_string(id);
    server->turn++;
    if (method && has_valid_id) {
        /* What was typed before a request is reported before its answer, but completion can't wait for that. */
        if (server->diagnostics_due && !server->shut_down && strcmp(method, "textDocument/completion") != 0)
            tm_publish_diagnostics(server);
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

bool tm_serve(const trigmap_load_options *load, const char *const *allowed_rules) {
    TmServer server = {.load = load,
                       .allowed_rules = allowed_rules,
                       .analyses = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_analysis),
                       .shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    tm_workspace_init(&server);
    signal(SIGPIPE, SIG_IGN);
    g_autoptr(GString) input = g_string_new(NULL);
    for (bool going = true; going && !ferror(stdout);) {
        g_autoptr(json_t) message = NULL;
        TmReceiveResult result = tm_receive(input, &message);
        if (result == TM_GARBLED)
            refuse(NULL, PARSE_ERROR, "a message must be JSON, after a header with its Content-Length");
        going = result == TM_RECEIVED ? handle_message(&server, message) : result != TM_INPUT_ENDED;
        if (going && server.diagnostics_due && !server.shut_down && !tm_input_waits(input))
            tm_publish_diagnostics(&server);
    }
    g_hash_table_unref(server.analyses);
    g_hash_table_unref(server.shown);
    g_free(server.language);
    tm_workspace_clear(&server);
    return server.shut_down;
}
