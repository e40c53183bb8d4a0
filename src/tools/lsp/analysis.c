/* Loads files as the editor has them, keeps each load for as long as its files stay the same, and finds things in it.
 */
#include "tools/lsp/analysis.h"
#include "base/names.h"
#include "load/expr/phrase.h"
#include "load/grammar/words.h"
#include "tools/lsp/tags.h"
#include "tools/lsp/uri.h"

#include <string.h>

typedef struct Reading {
    const TmServer *server;
    GHashTable *drafts;
    TmAnalysis *analysis;
    TmPruning pruning;
} Reading;

/* A byte order mark overrides whatever encoding the file declares. */
static void write_decoded(trigmap_file *file, const char *text, size_t length) {
    trigmap_file_write(file, "\xEF\xBB\xBF", 3);
    trigmap_file_write(file, text, length);
}

static void write_source(const Reading *reading, trigmap_file *file, TmSource *source) {
    TmSource *pruned = reading->pruning != TM_KEEP_ALL ? tm_prune(source, reading->pruning, NULL) : NULL;
    write_decoded(file, (pruned ? pruned : source)->text, (pruned ? pruned : source)->length);
    g_clear_pointer(&pruned, tm_source_release);
}

static bool write_from_disk(const Reading *reading, trigmap_file *file, const char *path) {
    g_autoptr(GBytes) bytes = tm_current_bytes(reading->server, path);
    if (!bytes)
        return false;
    TmSource *source = reading->pruning != TM_KEEP_ALL && !tm_is_table(path)
                           ? tm_decode_tolerantly(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
                           : NULL;
    TmFileKind kind = TM_MAP_FILE;
    if (source && tm_find_file_kind(source, &kind))
        write_source(reading, file, source);
    else
        trigmap_file_write(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_clear_pointer(&source, tm_source_release);
    return true;
}

static bool read_file(void *context, const char *path, trigmap_file *file) {
    const Reading *reading = context;
    g_hash_table_replace(reading->analysis->stamps, g_strdup(path), tm_current_stamp(reading->server, path));
    TmFileId id = tm_file_id(reading->server, path);
    const GString *draft = reading->drafts ? g_hash_table_lookup(reading->drafts, GUINT_TO_POINTER(id)) : NULL;
    const TmBuffer *buffer = tm_buffer_of(reading->server, id);
    if (draft)
        write_decoded(file, draft->str, draft->len);
    else if (buffer)
        write_source(reading, file, buffer->source);
    else
        return write_from_disk(reading, file, path);
    return true;
}

/* The workspace is to an editor what the current folder is to a command. */
static GStrv allowed_folders(const TmServer *server) {
    GPtrArray *folders = g_ptr_array_new();
    for (const char *const *folder = server->load->allowed_folders; *folder; folder++)
        g_ptr_array_add(folders, tm_absolute_path(*folder, NULL));
    for (guint i = 0; i < server->roots->len; i++)
        g_ptr_array_add(folders, g_strdup(server->roots->pdata[i]));
    g_ptr_array_add(folders, NULL);
    return (GStrv)g_ptr_array_free(folders, FALSE);
}

static void index_load(const TmServer *server, TmAnalysis *analysis) {
    const TmLoad *load = analysis->load;
    for (guint i = 0; i < load->map->sources->len; i++) {
        const TmSource *source = load->map->sources->pdata[i];
        TmFileId file = source->embedded ? g_quark_from_string(source->path) : tm_file_id(server, source->path);
        g_array_append_val(analysis->files, file);
    }
    for (guint i = 0; i < load->declared->len; i++) {
        TmDeclared *declared = &g_array_index(load->declared, TmDeclared, i);
        TmSpan name = declared->decl->span;
        g_hash_table_insert(analysis->declared, name.source->text + name.start, declared);
    }
}

/* An heir's <phase> that adds to an inherited one declares nothing, so its name is a use. */
static void add_extended_phases(const TmAnalysis *analysis, const TmBehavior *heir) {
    const TmDeclared *declared = tm_declared_at(analysis, heir->decl.span);
    for (const TmElement *part = declared ? declared->element->children : NULL; part; part = part->next) {
        const TmAttribute *attribute = tm_is_named(part, "phase") ? tm_attribute(part, "name") : NULL;
        if (!attribute)
            continue;
        TmPhrase phrase = tm_phrase_trimmed(tm_phrase_of_attribute(part, attribute));
        const char *name = tm_name_copy(&analysis->load->arena, phrase.text + phrase.start, phrase.end - phrase.start);
        for (uint32_t i = 0; i < heir->phase_count; i++) {
            TmUse use = {tm_phrase_span(&phrase, phrase.start, phrase.end), &heir->phases[i]->decl};
            if (use.decl->inherited && strcmp(use.decl->name, name) == 0)
                g_array_append_val(analysis->load->map->uses, use);
        }
    }
}

TmAnalysis *tm_analysis_new(const TmServer *server, const char *path, GHashTable *drafts, TmPruning pruning,
                            TmCompletionQuery *query) {
    TmAnalysis *analysis = g_new(TmAnalysis, 1);
    *analysis = (TmAnalysis){.path = g_strdup(path),
                             .files = g_array_new(FALSE, FALSE, sizeof(TmFileId)),
                             .declared = g_hash_table_new(NULL, NULL),
                             .stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_auto(GStrv) allowed = allowed_folders(server);
    Reading reading = {server, drafts, analysis, pruning};
    trigmap_load_options options = *server->load;
    options.read = read_file;
    options.read_context = &reading;
    options.allowed_folders = (const char *const *)allowed;
    options.library_folders = (const char *const *)server->library_folders;
    analysis->load = tm_load(&(TmRequest){.path = analysis->path,
                                          .keep_docs = true,
                                          .options = &options,
                                          .any_kind = true,
                                          .only_check = true,
                                          .keep_uses = true,
                                          .query = query});
    if (!analysis->load->map->uses)
        analysis->load->map->uses = g_array_new(FALSE, FALSE, sizeof(TmUse));
    index_load(server, analysis);
    for (uint32_t id = 1; id <= tm_map_count(analysis->load->map, TRIGMAP_BEHAVIORS); id++)
        add_extended_phases(analysis, tm_map_get(analysis->load->map, TRIGMAP_BEHAVIORS, id));
    return analysis;
}

void tm_analysis_free(TmAnalysis *analysis) {
    g_clear_pointer(&analysis->diagnostics, g_ptr_array_unref);
    g_array_unref(analysis->files);
    g_hash_table_unref(analysis->declared);
    g_hash_table_unref(analysis->stamps);
    tm_load_free(analysis->load);
    g_free(analysis->path);
    g_free(analysis);
}

static gboolean has_changed(void *path, void *stamp, void *server) {
    g_autofree char *current = tm_current_stamp(server, path);
    return strcmp(current, stamp) != 0;
}

TmAnalysis *tm_analysis_of_path(TmServer *server, const char *path) {
    TmAnalysis *analysis = g_hash_table_lookup(server->analyses, path);
    if (!analysis || (analysis->turn != server->turn && g_hash_table_find(analysis->stamps, has_changed, server))) {
        g_hash_table_remove(server->analyses, path);
        analysis = tm_analysis_new(server, path, NULL, TM_KEEP_ALL, NULL);
        g_hash_table_insert(server->analyses, analysis->path, analysis);
    }
    analysis->turn = server->turn;
    return analysis;
}

static bool has_read(const TmAnalysis *analysis, TmFileId file) {
    for (guint i = 0; i < analysis->files->len; i++)
        if (g_array_index(analysis->files, TmFileId, i) == file)
            return true;
    return false;
}

TmAnalysis *tm_analysis_of(TmServer *server, const TmBuffer *buffer) {
    g_autofree char *context = tm_context_of(server, buffer);
    TmAnalysis *analysis = tm_analysis_of_path(server, context);
    /* A map may be too broken to reach the library that it names. */
    return has_read(analysis, buffer->file) || tm_is_table(buffer->source->path)
               ? analysis
               : tm_analysis_of_path(server, buffer->source->path);
}

TmFileId tm_file_of(const TmAnalysis *analysis, const TmSource *source) {
    return g_array_index(analysis->files, TmFileId, source->order);
}

const TmElement *tm_root_in(const TmAnalysis *analysis, TmFileId file) {
    const GPtrArray *roots = analysis->load->documents;
    for (guint i = 0; i < roots->len; i++)
        if (tm_file_of(analysis, ((const TmElement *)roots->pdata[i])->source) == file)
            return roots->pdata[i];
    return NULL;
}

const TmDeclared *tm_declared_at(const TmAnalysis *analysis, TmSpan name) {
    return name.source ? g_hash_table_lookup(analysis->declared, name.source->text + name.start) : NULL;
}

bool tm_is_named_member(const TmAnalysis *analysis, const TmDecl *decl) {
    if (decl->category != TM_LOCALS || !decl->span.source || tm_declared_at(analysis, decl->span))
        return false;
    g_autofree char *written = tm_span_text(decl->span);
    g_autofree char *composed = tm_name_composed(written);
    return strcmp(decl->name, composed ? composed : written) == 0 && strcmp(decl->name, "it") != 0;
}

const TmElement *tm_element_at(const TmElement *root, uint32_t offset) {
    const TmElement *found = NULL;
    for (const TmElement *element = root; element;) {
        bool holds = element->start <= offset && offset < element->end;
        found = holds ? element : found;
        element = holds ? element->children : element->next;
    }
    return found;
}

TmUse tm_name_at(const TmAnalysis *analysis, TmFileId file, uint32_t offset) {
    const TmLoad *load = analysis->load;
    TmUse found = {0};
    /* Inherited text is a use in each heir too, where the name may mean a replacement. Its own behavior counts. */
    for (guint i = 0; i < load->map->uses->len; i++) {
        TmUse use = g_array_index(load->map->uses, TmUse, i);
        if (tm_span_touches(use.span, offset) && tm_file_of(analysis, use.span.source) == file &&
            (!found.decl || (use.span.start == found.span.start && tm_decl_is(found.decl, use.decl))))
            found = use;
    }
    if (found.decl)
        return found;
    for (guint i = 0; i < load->declared->len; i++) {
        const TmDecl *decl = g_array_index(load->declared, TmDeclared, i).decl;
        if (tm_span_touches(decl->span, offset) && tm_file_of(analysis, decl->span.source) == file)
            return (TmUse){decl->span, decl};
    }
    for (guint i = 0; i < load->map->uses->len; i++) {
        const TmDecl *decl = g_array_index(load->map->uses, TmUse, i).decl;
        if (tm_span_touches(decl->span, offset) && tm_file_of(analysis, decl->span.source) == file &&
            tm_is_named_member(analysis, decl))
            return (TmUse){decl->span, decl};
    }
    return (TmUse){0};
}

bool tm_is_stray_table(TmServer *server, const TmBuffer *buffer) {
    g_autofree char *context = tm_is_table(buffer->source->path) ? tm_context_of(server, buffer) : NULL;
    TmFileKind kind = TM_MAP_FILE;
    return context && tm_file_id(server, context) == buffer->file && !tm_find_file_kind(buffer->source, &kind);
}
