/* Matches the client's files with the map's, and converts places in them. */
#include "debug/files.h"

#include "base/paths.h"

struct TmClientFiles {
    char *local_root, *remote_root;
    GHashTable *spellings; /* from the map's path of a file to what the client has called it */
};

TmClientFiles *tm_files_new(void) {
    TmClientFiles *files = g_new0(TmClientFiles, 1);
    files->spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return files;
}

void tm_files_forget(TmClientFiles *files) {
    g_clear_pointer(&files->local_root, g_free);
    g_clear_pointer(&files->remote_root, g_free);
    g_hash_table_remove_all(files->spellings);
}

void tm_files_free(TmClientFiles *files) {
    tm_files_forget(files);
    g_hash_table_unref(files->spellings);
    g_free(files);
}

/* == Paths == */

/* A client that has attached may be on Windows, wherever the game is. */
static bool has_drive(const char *path) {
    return g_ascii_isalpha(path[0]) && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

char *tm_path_from_client(const TmAdapter *adapter, const char *given) {
    g_autofree char *decoded = adapter->client.takes_uris ? g_filename_from_uri(given, NULL, NULL) : NULL;
    const char *path = decoded ? decoded + (decoded[0] == '/' && has_drive(decoded + 1)) : given;
    char *spelt = tm_spell_path(path);
    if (has_drive(spelt)) {
        g_strdelimit(spelt, "\\", '/');
        spelt[0] = g_ascii_toupper(spelt[0]);
    }
    return spelt;
}

void tm_files_set_roots(TmAdapter *adapter, const char *local, const char *remote) {
    TmClientFiles *files = adapter->files;
    tm_files_forget(files);
    files->local_root = local ? tm_path_from_client(adapter, local) : NULL;
    files->remote_root = local ? tm_absolute_path(remote ? remote : ".", NULL) : NULL;
}

static char *local_path_of(const TmClientFiles *files, const TmSource *source) {
    char *path = tm_absolute_path(source->path, NULL);
    const char *below = files->local_root ? tm_path_below(path, files->remote_root) : NULL;
    if (!below)
        return path;
    char *local = tm_join_path(files->local_root, below);
    g_free(path);
    return local;
}

static bool ends_with_path(const char *path, const char *tail) {
    return !g_path_is_absolute(tail) && g_str_has_suffix(path, tail) && strlen(path) > strlen(tail) &&
           path[strlen(path) - strlen(tail) - 1] == '/';
}

static TmSource *source_at(const TmAdapter *adapter, const char *path) {
    const GPtrArray *sources = adapter->map->sources;
    TmSource *by_tail = NULL;
    for (guint i = 0; i < sources->len; i++) {
        TmSource *source = sources->pdata[i];
        g_autofree char *local = source->embedded ? NULL : local_path_of(adapter->files, source);
        if (local && (strcmp(local, path) == 0 || (adapter->driver.launch && tm_is_same_file(local, path))))
            return source;
        /* A game usually plays a copy of the files that the editor has open. */
        if (local && !adapter->driver.launch && ends_with_path(path, source->path) &&
            (!by_tail || strlen(source->path) > strlen(by_tail->path)))
            by_tail = source;
    }
    return by_tail;
}

static TmSource *numbered_source(const TmAdapter *adapter, json_int_t reference) {
    const GPtrArray *sources = adapter->map->sources;
    return reference > 0 && reference <= sources->len ? sources->pdata[reference - 1] : NULL;
}

TmSource *tm_find_source(TmAdapter *adapter, json_t *source) {
    TmSource *found = numbered_source(adapter, json_integer_value(json_object_get(source, "sourceReference")));
    const char *given = json_string_value(json_object_get(source, "path"));
    if (found || !given)
        return found;
    g_autofree char *path = tm_path_from_client(adapter, given);
    found = source_at(adapter, path);
    if (found)
        g_hash_table_insert(adapter->files->spellings, g_strdup(found->path), g_strdup(given));
    return found;
}

static char *path_for_client(const TmAdapter *adapter, const TmSource *source) {
    const char *known = g_hash_table_lookup(adapter->files->spellings, source->path);
    if (known)
        return g_strdup(known);
    g_autofree char *path = local_path_of(adapter->files, source);
    if (!adapter->client.takes_uris)
        return g_steal_pointer(&path);
    g_autofree char *escaped = g_uri_escape_string(path, "/:", false);
    return g_strconcat(g_str_has_prefix(path, "//") ? "file:" : (path[0] == '/' ? "file://" : "file:///"), escaped,
                       NULL);
}

/* One of the engine's own libraries is in no file, so the client asks for its text by number. */
static json_t *source_for_client(const TmAdapter *adapter, const TmSource *source) {
    g_autofree char *name = g_path_get_basename(source->path);
    g_autofree char *path = source->embedded ? NULL : path_for_client(adapter, source);
    guint place = 0;
    if (path || !g_ptr_array_find(adapter->map->sources, source, &place))
        return tm_json_object("name", tm_json_text(name), "path", tm_json_text(path), NULL);
    return tm_json_object("name", tm_json_text(name), "sourceReference", json_integer(place + 1), "origin",
                          json_string("built into Trigmap"), NULL);
}

/* == Places == */

enum { FIRST_PAIRED = 0x10000 };

json_int_t tm_units_of_bytes(const char *text, size_t length) {
    json_int_t units = 0;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at))
        units += 1 + (g_utf8_get_char(at) >= FIRST_PAIRED);
    return units;
}

size_t tm_bytes_of_units(const char *text, size_t length, json_int_t units) {
    const char *at = text;
    for (; at < text + length && units > 0; at = g_utf8_next_char(at))
        units -= 1 + (g_utf8_get_char(at) >= FIRST_PAIRED);
    return (size_t)(at - text);
}

static void add_position(const TmAdapter *adapter, json_t *object, const char *line_key, const char *column_key,
                         TmSource *source, uint32_t offset) {
    uint32_t line = tm_span_place((TmSpan){source, offset, offset}).line;
    uint32_t start = MIN(tm_source_line(source, line).start, offset);
    json_object_set_new(object, line_key, json_integer(line - 1 + adapter->client.first_line));
    json_object_set_new(
        object, column_key,
        json_integer(tm_units_of_bytes(source->text + start, offset - start) + adapter->client.first_column));
}

void tm_add_place(TmAdapter *adapter, json_t *object, TmSpan span, bool with_end) {
    if (!span.source)
        return;
    json_object_set_new(object, "source", source_for_client(adapter, span.source));
    add_position(adapter, object, "line", "column", span.source, span.start);
    if (with_end)
        add_position(adapter, object, "endLine", "endColumn", span.source, span.end);
}

TmSpan tm_span_from_client(const TmAdapter *adapter, TmSource *source, json_int_t line, json_int_t column) {
    TmSpan span = tm_source_line(source, (uint32_t)CLAMP(line + 1 - adapter->client.first_line, 1, INT32_MAX));
    span.start += (uint32_t)tm_bytes_of_units(source->text + span.start, span.end - span.start,
                                              column - adapter->client.first_column);
    return span;
}

/* == Requests == */

json_t *tm_give_source(TmAdapter *adapter, json_t *arguments) {
    const TmSource *source = tm_find_source(adapter, tm_member(adapter, arguments, "source", JSON_OBJECT, false));
    source = source ? source : numbered_source(adapter, tm_count_member(adapter, arguments, "sourceReference", 0));
    if (!source)
        return tm_fail_request(adapter, "that is none of the map's files");
    return tm_json_object("content", tm_json_text(source->text), "mimeType", json_string("text/xml"), NULL);
}

json_t *tm_list_sources(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    json_t *sources = json_array();
    for (guint i = 0; i < adapter->map->sources->len; i++)
        json_array_append_new(sources, source_for_client(adapter, adapter->map->sources->pdata[i]));
    return tm_json_object("sources", sources, NULL);
}
