/* Sends the editor what map-lint would report, and suggests the fixes that --fix would make. */
#include "tools/lsp/diagnostics.h"
#include "tools/rules/allow.h"

#include <string.h>

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING = 2 };

static const GPtrArray *diagnostics_of(const TmServer *server, TmAnalysis *analysis) {
    if (!analysis->diagnostics)
        analysis->diagnostics = tm_lint_load(analysis->load, server->allowed_rules);
    return analysis->diagnostics;
}

/* A fault inside one of the engine's libraries is shown at its <include>, and one with no place at the buffer's top. */
static TmSpan visible_span(const TmDiagnostic *diagnostic, const TmBuffer *buffer) {
    TmSpan span = diagnostic->span;
    while (span.source && span.source->embedded)
        span = span.source->included_at;
    return span.source ? span : (TmSpan){buffer->source, 0, 0};
}

static json_t *diagnostic_json(const TmServer *server, const TmDiagnostic *diagnostic, TmSpan span) {
    const trigmap_diagnostic *shown = &diagnostic->shown;
    g_autofree char *message = g_strjoin("\nhelp: ", shown->message, shown->help, NULL);
    int severity = shown->severity == TRIGMAP_SEVERITY_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING;
    json_t *json = tm_json_object("range", tm_range_of(server, span), "severity", json_integer(severity), "code",
                                  tm_json_text(shown->rule), "source", tm_json_text("map-lint"), "message",
                                  tm_json_text(message), NULL);
    for (size_t i = 0; i < shown->note_count; i++) {
        json_t *location = tm_location_of(server, diagnostic->note_spans[i]);
        if (location)
            json_array_append_new(
                tm_json_array_in(json, "relatedInformation"),
                tm_json_object("location", location, "message", tm_json_text(shown->notes[i].message), NULL));
    }
    return json;
}

/* Two open maps may share a library, and its faults, so `seen` has the analyses and the faults that are listed. */
static void gather(TmServer *server, const TmBuffer *buffer, json_t *lists, GHashTable *seen) {
    tm_json_array_in(lists, buffer->uri);
    TmAnalysis *analysis = tm_is_stray_table(server, buffer) ? NULL : tm_analysis_of(server, buffer);
    if (!analysis || !g_hash_table_add(seen, g_strdup(analysis->path)))
        return;
    const GPtrArray *diagnostics = diagnostics_of(server, analysis);
    for (guint i = 0; i < diagnostics->len; i++) {
        const TmDiagnostic *diagnostic = diagnostics->pdata[i];
        TmSpan span = visible_span(diagnostic, buffer);
        g_autofree char *uri = tm_uri_of(server, span.source->path);
        if (g_hash_table_add(seen, g_strdup_printf("%u %s %s", span.start, uri, diagnostic->shown.message)))
            json_array_append_new(tm_json_array_in(lists, uri), diagnostic_json(server, diagnostic, span));
    }
}

/* A document whose file is in use under another path has a text of its own, and so its own faults. */
static void gather_for_link(TmServer *server, TmBuffer *buffer, json_t *lists) {
    g_autoptr(json_t) all = json_object();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    TmBuffer *in_use = tm_buffer_use(server, buffer);
    gather(server, buffer, all, seen);
    tm_buffer_use(server, in_use);
    json_object_set(lists, buffer->uri, json_object_get(all, buffer->uri));
}

/* The buffer is NULL for a file that isn't open. */
static void send_diagnostics(const char *uri, const TmBuffer *buffer, json_t *list) {
    json_t *version = buffer && buffer->version >= 0 ? json_integer(buffer->version) : NULL;
    json_t *params =
        tm_json_object("uri", tm_json_text(uri), "version", version, "diagnostics", json_incref(list), NULL);
    tm_send(tm_json_object("method", tm_json_text("textDocument/publishDiagnostics"), "params", params, NULL));
}

static void publish(TmServer *server, const char *uri, json_t *list) {
    const TmBuffer *buffer = tm_buffer_at(server, uri);
    g_autoptr(GString) json = g_string_new(NULL);
    tm_json_append(json, json_incref(list), JSON_COMPACT);
    char *state = g_strdup_printf("%" G_GUINT64_FORMAT " %s", buffer ? buffer->edition : 0, json->str);
    if (g_strcmp0(g_hash_table_lookup(server->shown, uri), state) != 0)
        send_diagnostics(uri, buffer, list);
    g_hash_table_replace(server->shown, g_strdup(uri), state);
}

static bool is_in_use(const TmServer *server, const TmBuffer *buffer) {
    return tm_buffer_of(server, buffer->file) == buffer;
}

static int compare_buffers(const void *one, const void *other) {
    return strcmp(((const TmBuffer *)one)->uri, ((const TmBuffer *)other)->uri);
}

static gboolean is_unwanted(void *path G_GNUC_UNUSED, void *analysis, void *server) {
    return ((const TmAnalysis *)analysis)->turn != ((const TmServer *)server)->turn;
}

/* One file's URI may be spelt in several ways, which an editor takes for the same. So those that are no longer in use
 * are cleared first, and all the rest are then sent again. */
static void clear_others(TmServer *server, json_t *lists) {
    g_autoptr(json_t) empty = json_array();
    g_autoptr(GList) earlier = g_list_sort(g_hash_table_get_keys(server->shown), (GCompareFunc)g_strcmp0);
    bool cleared = false;
    for (const GList *link = earlier; link; link = link->next) {
        if (!json_object_get(lists, link->data)) {
            send_diagnostics(link->data, NULL, empty);
            cleared = true;
        }
    }
    if (cleared)
        g_hash_table_remove_all(server->shown);
}

void tm_publish_diagnostics(TmServer *server) {
    tm_next_turn(server);
    server->diagnostics_due = false;
    g_autoptr(json_t) lists = json_object();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GList) documents = g_list_sort(g_hash_table_get_values(server->documents), compare_buffers);
    for (const GList *link = documents; link; link = link->next)
        if (!is_in_use(server, link->data))
            gather_for_link(server, link->data, lists);
    for (const GList *link = documents; link; link = link->next)
        if (is_in_use(server, link->data))
            gather(server, link->data, lists, seen);
    clear_others(server, lists);
    for (void *member = json_object_iter(lists); member; member = json_object_iter_next(lists, member))
        publish(server, json_object_iter_key(member), json_object_iter_value(member));
    g_hash_table_foreach_remove(server->analyses, is_unwanted, server);
}

/* == Quick fixes == */

static json_t *quick_fix(const TmServer *server, const TmDiagnostic *diagnostic) {
    g_autofree char *old = tm_span_text(diagnostic->fix_span);
    const char *text = diagnostic->fix_text;
    g_autofree char *title = !*old    ? g_strdup_printf("Insert '%s'", text)
                             : !*text ? g_strdup_printf("Remove '%s'", old)
                                      : g_strdup_printf("Change '%s' to '%s'", old, text);
    json_t *edit = json_object();
    tm_add_edit(server, edit, diagnostic->fix_span, text);
    if (!server->client.takes_code_actions)
        return tm_json_object("title", tm_json_text(title), "command", json_string(TM_FIX_COMMAND), "arguments",
                              json_pack("[o]", edit), NULL);
    return tm_json_object("title", tm_json_text(title), "kind", tm_json_text("quickfix"), "isPreferred", json_true(),
                          "diagnostics", json_pack("[o]", diagnostic_json(server, diagnostic, diagnostic->span)),
                          "edit", edit, NULL);
}

/* The empty kind is the root of all the others. */
static bool wants_fixes(const TmLspRequest *request) {
    const TmClient *client = &request->server->client;
    json_t *only = tm_json_at(request->params, "context.only");
    return (client->takes_code_actions || client->applies_edits) &&
           (!json_is_array(only) || tm_json_lists(only, "quickfix") || tm_json_lists(only, ""));
}

json_t *tm_answer_fixes(TmLspRequest *request) {
    if (!wants_fixes(request))
        return json_array();
    const TmBuffer *buffer = request->buffer;
    uint32_t start = 0, end = 0;
    if (!tm_offset_of(buffer, tm_json_at(request->params, "range.start"), &start) ||
        !tm_offset_of(buffer, tm_json_at(request->params, "range.end"), &end))
        return NULL;
    /* Whole lines, so that the cursor needn't be on the very character. */
    start = tm_source_line(buffer->source, tm_span_place((TmSpan){buffer->source, start, start}).line).start;
    end += (uint32_t)strcspn(buffer->source->text + end, "\r\n");
    TmAnalysis *analysis = tm_analysis_of(request->server, buffer);
    const GPtrArray *diagnostics = diagnostics_of(request->server, analysis);
    json_t *fixes = json_array();
    for (guint i = 0; i < diagnostics->len; i++) {
        const TmDiagnostic *diagnostic = diagnostics->pdata[i];
        TmSpan span = diagnostic->span;
        if (tm_is_fixable(diagnostic) && span.start <= end && start <= span.end &&
            tm_file_of(analysis, span.source) == buffer->file)
            json_array_append_new(fixes, quick_fix(request->server, diagnostic));
    }
    return fixes;
}

bool tm_execute_fix(TmServer *server, json_t *params) {
    json_t *edit = json_array_get(tm_json_at(params, "arguments"), 0);
    if (g_strcmp0(tm_json_text_at(params, "command"), TM_FIX_COMMAND) != 0 || !json_is_object(edit))
        return false;
    tm_send_request(++server->request_count, "workspace/applyEdit", json_pack("{sO}", "edit", edit));
    return true;
}
