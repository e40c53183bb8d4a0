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

/* Two open maps may share a library, and its faults. */
static void gather(TmServer *server, const TmBuffer *buffer, json_t *lists, GHashTable *seen) {
    TmAnalysis *analysis = tm_analysis_of(server, buffer);
    tm_json_array_in(lists, buffer->uri);
    if (!g_hash_table_add(seen, g_strdup(analysis->path)))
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

static void publish(TmServer *server, const char *uri, json_t *list) {
    const TmBuffer *buffer = tm_buffer_at(server, uri);
    g_autoptr(GString) json = g_string_new(NULL);
    tm_json_append(json, json_incref(list), JSON_COMPACT);
    g_autofree char *state = g_strdup_printf("%" G_GUINT64_FORMAT " %s", buffer ? buffer->edition : 0, json->str);
    if (g_strcmp0(g_hash_table_lookup(server->shown, uri), state) != 0) {
        json_t *version = buffer && buffer->version >= 0 ? json_integer(buffer->version) : NULL;
        json_t *params =
            tm_json_object("uri", tm_json_text(uri), "version", version, "diagnostics", json_incref(list), NULL);
        tm_send(tm_json_object("method", tm_json_text("textDocument/publishDiagnostics"), "params", params, NULL));
    }
    if (buffer || json_array_get(list, 0))
        g_hash_table_replace(server->shown, g_strdup(uri), g_steal_pointer(&state));
    else
        g_hash_table_remove(server->shown, uri);
}

static int compare_buffers(const void *one, const void *other) {
    return strcmp(((const TmBuffer *)one)->uri, ((const TmBuffer *)other)->uri);
}

static gboolean is_unwanted(void *path G_GNUC_UNUSED, void *analysis, void *server) {
    return ((const TmAnalysis *)analysis)->turn != ((const TmServer *)server)->turn;
}

void tm_publish_diagnostics(TmServer *server) {
    server->turn++;
    server->diagnostics_due = false;
    g_autoptr(json_t) lists = json_object();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GList) buffers = g_list_sort(g_hash_table_get_values(server->buffers), compare_buffers);
    for (const GList *link = buffers; link; link = link->next)
        gather(server, link->data, lists, seen);
    g_autoptr(GList) earlier = g_list_sort(g_hash_table_get_keys(server->shown), (GCompareFunc)g_strcmp0);
    for (const GList *link = earlier; link; link = link->next)
        tm_json_array_in(lists, link->data);
    for (void *member = json_object_iter(lists); member; member = json_object_iter_next(lists, member))
        publish(server, json_object_iter_key(member), json_object_iter_value(member));
    g_hash_table_foreach_remove(server->analyses, is_unwanted, server);
}

static json_t *quick_fix(const TmServer *server, const TmDiagnostic *diagnostic) {
    g_autofree char *old = tm_span_text(diagnostic->fix_span);
    const char *text = diagnostic->fix_text;
    g_autofree char *title = !*old    ? g_strdup_printf("Insert '%s'", text)
                             : !*text ? g_strdup_printf("Remove '%s'", old)
                                      : g_strdup_printf("Change '%s' to '%s'", old, text);
    json_t *edit = json_object();
    tm_add_edit(server, edit, diagnostic->fix_span, text);
    return tm_json_object("title", tm_json_text(title), "kind", tm_json_text("quickfix"), "isPreferred", json_true(),
                          "diagnostics", json_pack("[o]", diagnostic_json(server, diagnostic, diagnostic->span)),
                          "edit", edit, NULL);
}

json_t *tm_answer_fixes(TmLspRequest *request) {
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
