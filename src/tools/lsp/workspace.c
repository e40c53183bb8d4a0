/* The files that the server knows: the editor's buffers, and which file of the workspace takes in which. */
#include "tools/lsp/workspace.h"
#include "load/xml/markup.h"
#include "tools/lsp/tags.h"
#include "tools/lsp/uri.h"

#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define NO_FOLDER "/<unsaved>/"

/* What a file's tags say of it, without a load. */
typedef struct FileOutline {
    TmFileId file;
    char *path, *stamp;
    int kind;      /* a TmFileKind, or -1 */
    GArray *links; /* of TmFileId */
    bool is_open;
} FileOutline;

void tm_buffer_free(TmBuffer *buffer) {
    g_free(buffer->uri);
    tm_source_release(buffer->source);
    g_free(buffer);
}

static void free_buffer(void *buffer) {
    tm_buffer_free(buffer);
}

static void free_outline(void *data) {
    FileOutline *outline = data;
    g_free(outline->path);
    g_free(outline->stamp);
    g_array_unref(outline->links);
    g_free(outline);
}

void tm_workspace_init(TmServer *server) {
    const char *const *given = server->load->library_folders;
    server->library_folders = g_new0(char *, (given ? g_strv_length((char **)given) : 0) + 1);
    for (size_t i = 0; given && given[i]; i++)
        server->library_folders[i] = tm_absolute_path(given[i], NULL);
    server->roots = g_ptr_array_new_with_free_func(g_free);
    server->documents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_buffer);
    server->buffers = g_hash_table_new(NULL, NULL);
    server->folder_uris = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    server->file_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    server->outlines = g_hash_table_new_full(NULL, NULL, NULL, free_outline);
}

void tm_workspace_clear(TmServer *server) {
    g_strfreev(server->library_folders);
    g_ptr_array_unref(server->roots);
    g_hash_table_unref(server->documents);
    g_hash_table_unref(server->buffers);
    g_hash_table_unref(server->folder_uris);
    g_hash_table_unref(server->file_ids);
    g_hash_table_unref(server->outlines);
}

void tm_next_turn(TmServer *server) {
    server->turn++;
    g_hash_table_remove_all(server->file_ids);
}

/* == Paths == */

/* By way of its folder too, so that a new file is the same one once it has been saved. */
TmFileId tm_file_id(const TmServer *server, const char *path) {
    TmFileId file = GPOINTER_TO_UINT(g_hash_table_lookup(server->file_ids, path));
    if (file)
        return file;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_folder = tm_file_identity(folder);
    g_autofree char *joined = tm_join_path(real_folder, name);
    g_autofree char *identity = tm_file_identity(joined);
    file = g_quark_from_string(identity);
    g_hash_table_insert(server->file_ids, g_strdup(path), GUINT_TO_POINTER(file));
    return file;
}

char *tm_path_of_uri(const char *uri) {
    g_autofree char *path = tm_path_of_file_uri(uri, TM_NATIVE_PATHS);
    if (path)
        return tm_absolute_path(path, NULL);
    g_autofree char *escaped = g_uri_escape_string(uri, NULL, FALSE);
    return g_strconcat(NO_FOLDER, escaped, ".xml", NULL);
}

/* Takes over the URI. */
static void note_folder_uri(TmServer *server, char *uri) {
    char *folder = tm_path_of_uri(uri);
    if (g_str_has_suffix(uri, "/"))
        uri[strlen(uri) - 1] = '\0';
    g_hash_table_replace(server->folder_uris, folder, uri);
}

char *tm_uri_of(const TmServer *server, const char *path) {
    const TmBuffer *buffer = tm_buffer_of(server, tm_file_id(server, path));
    if (buffer)
        return g_strdup(buffer->uri);
    g_autofree char *absolute = tm_absolute_path(path, NULL);
    g_autofree char *folder = g_strdup(absolute);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        const char *start = g_hash_table_lookup(server->folder_uris, folder);
        if (start) {
            g_autofree char *rest = g_uri_escape_string(absolute + (slash - folder), "/", FALSE);
            return g_strconcat(start, rest, NULL);
        }
    }
    return tm_uri_of_path(absolute, TM_NATIVE_PATHS);
}

void tm_set_root(TmServer *server, const char *uri, bool present) {
    char *path = tm_path_of_uri(uri);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(server->roots, path, g_str_equal, &index))
        g_ptr_array_remove_index(server->roots, index);
    if (present) {
        g_ptr_array_add(server->roots, path);
        note_folder_uri(server, g_strdup(uri));
    } else {
        g_free(path);
    }
}

bool tm_is_in_workspace(const TmServer *server, const char *path) {
    for (guint i = 0; i < server->roots->len; i++)
        if (tm_path_below(path, server->roots->pdata[i]) || strcmp(path, server->roots->pdata[i]) == 0)
            return true;
    return false;
}

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ending) == 0;
}

/* Excel's "Unicode text" ends in .txt. */
bool tm_is_table(const char *path) {
    return has_ending(path, ".csv") || has_ending(path, ".tsv") || has_ending(path, ".txt");
}

bool tm_may_hold_maps(const char *path) {
    /* What has gone can't be looked at, and may have been a folder. */
    return has_ending(path, ".xml") || tm_is_table(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* == Buffers == */

TmBuffer *tm_buffer_of(const TmServer *server, TmFileId file) {
    return g_hash_table_lookup(server->buffers, GUINT_TO_POINTER(file));
}

TmBuffer *tm_buffer_at(const TmServer *server, const char *uri) {
    g_autofree char *path = uri ? tm_path_of_uri(uri) : NULL;
    return path ? g_hash_table_lookup(server->documents, path) : NULL;
}

static TmBuffer *new_buffer(TmServer *server, const char *uri, TmSource *source, gint64 version) {
    TmBuffer buffer = {g_strdup(uri), tm_file_id(server, source->path), source, version, ++server->edition_count};
    return g_memdup2(&buffer, sizeof buffer);
}

TmBuffer *tm_buffer_use(TmServer *server, TmBuffer *buffer) {
    TmBuffer *before = tm_buffer_of(server, buffer->file);
    g_hash_table_insert(server->buffers, GUINT_TO_POINTER(buffer->file), buffer);
    /* An analysis is trusted for the rest of its turn. */
    server->turn += before != buffer;
    return before;
}

void tm_buffer_close(TmServer *server, TmBuffer *buffer) {
    TmFileId file = buffer->file;
    bool was_in_use = tm_buffer_of(server, file) == buffer;
    g_hash_table_remove(server->documents, buffer->source->path);
    if (!was_in_use)
        return;
    g_hash_table_remove(server->buffers, GUINT_TO_POINTER(file));
    g_autoptr(GList) others = g_hash_table_get_values(server->documents);
    for (const GList *link = others; link; link = link->next) {
        TmBuffer *other = link->data;
        const TmBuffer *latest = tm_buffer_of(server, file);
        if (other->file == file && (!latest || other->edition > latest->edition))
            tm_buffer_use(server, other);
    }
}

void tm_buffer_set(TmServer *server, const char *uri, char *text, gint64 version) {
    char *path = tm_path_of_uri(uri);
    bool has_bom = tm_starts_with(text, BOM);
    size_t length = strlen(text) - (has_bom ? strlen(BOM) : 0);
    if (has_bom)
        memmove(text, text + strlen(BOM), length + 1);
    TmBuffer *buffer = new_buffer(server, uri, tm_source_new(path, text, (uint32_t)length), version);
    buffer->source->had_bom = has_bom;
    TmBuffer *old = g_hash_table_lookup(server->documents, path);
    if (old)
        tm_buffer_close(server, old);
    else if (!g_str_has_prefix(path, NO_FOLDER))
        note_folder_uri(server, g_strndup(uri, strrchr(uri, '/') + 1 - uri));
    g_hash_table_insert(server->documents, path, buffer);
    tm_buffer_use(server, buffer);
}

GBytes *tm_current_bytes(const TmServer *server, const char *path) {
    const TmBuffer *buffer = tm_buffer_of(server, tm_file_id(server, path));
    if (buffer)
        return g_bytes_new(buffer->source->text, buffer->source->length);
    char *bytes = NULL;
    gsize size = 0;
    /* Reading a pipe could block for ever. */
    bool is_read = g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &bytes, &size, NULL);
    return is_read ? g_bytes_new_take(bytes, size) : NULL;
}

char *tm_current_stamp(const TmServer *server, const char *path) {
    const TmBuffer *buffer = tm_buffer_of(server, tm_file_id(server, path));
    if (buffer)
        return g_strdup_printf("open %" G_GUINT64_FORMAT, buffer->edition);
    return tm_file_stamp(path);
}

/* == Outlines == */

static void add_link(const TmServer *server, FileOutline *outline, const TmTag *tag, const char *name,
                     const char *folder, const char *ending) {
    TmTagAttribute attribute;
    if (!tm_find_attribute(tag, name, &attribute) || !attribute.closed)
        return;
    g_autoptr(GString) value = g_string_new(NULL);
    for (uint32_t at = attribute.value.start; at < attribute.value.end;) {
        TmPiece piece = tm_value_piece(attribute.value.source->text, at);
        g_string_append_len(value, piece.bytes, piece.length);
        at = piece.end;
    }
    g_autofree char *file_name = g_strconcat(g_strdelimit(g_strstrip(value->str), "\\", '/'), ending, NULL);
    /* The loader tries both ways of writing an accent. */
    char *spellings[] = {g_strdup(file_name), g_utf8_normalize(file_name, -1, G_NORMALIZE_NFC),
                         g_utf8_normalize(file_name, -1, G_NORMALIZE_NFD)};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (spellings[i] && (i == 0 || strcmp(spellings[i], file_name) != 0)) {
            g_autofree char *path = tm_absolute_path(spellings[i], folder);
            TmFileId file = tm_file_id(server, path);
            g_array_append_val(outline->links, file);
        }
        g_free(spellings[i]);
    }
}

static void read_outline(const TmServer *server, FileOutline *outline, TmSource *source) {
    TmFileKind kind = TM_MAP_FILE;
    if (!tm_find_file_kind(source, &kind))
        return;
    outline->kind = (int)kind;
    g_autofree char *folder = g_path_get_dirname(outline->path);
    /* Any element may name a table by 'file'. Scanning the attributes of all would take long in a large map, so only
     * those of a tag with that word in it are. */
    const char *word = strstr(source->text, "file");
    for (uint32_t at = tm_find_tag(source, 0), next; at < source->length; at = next) {
        TmTag tag = tm_begin_tag(source, at);
        next = tm_find_tag(source, at + 1);
        bool has_word = word && word < source->text + next;
        word = has_word ? strstr(source->text + next, "file") : word;
        if (tag.kind == TM_END_TAG)
            continue;
        if (has_word)
            add_link(server, outline, &tag, "file", folder, "");
        if (tm_span_is(tag.name, "tests"))
            add_link(server, outline, &tag, "map", folder, "");
        else if (tm_span_is(tag.name, "use"))
            add_link(server, outline, &tag, "vocabulary", folder, "");
        else if (tm_span_is(tag.name, "include"))
            for (char **library_folder = server->library_folders; *library_folder; library_folder++)
                add_link(server, outline, &tag, "library", *library_folder, ".xml");
    }
}

static const FileOutline *outline_of(TmServer *server, const char *path) {
    TmFileId file = tm_file_id(server, path);
    g_autofree char *stamp = tm_current_stamp(server, path);
    FileOutline *outline = g_hash_table_lookup(server->outlines, GUINT_TO_POINTER(file));
    if (outline && strcmp(outline->stamp, stamp) == 0)
        return outline;
    const TmBuffer *buffer = tm_buffer_of(server, file);
    outline = g_new(FileOutline, 1);
    *outline = (FileOutline){.file = file,
                             .path = g_strdup(buffer ? buffer->source->path : path),
                             .stamp = g_steal_pointer(&stamp),
                             .kind = -1,
                             .links = g_array_new(FALSE, FALSE, sizeof(TmFileId)),
                             .is_open = buffer != NULL};
    g_autoptr(GBytes) bytes = tm_current_bytes(server, path);
    if (bytes) {
        TmSource *source = tm_decode_tolerantly(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        read_outline(server, outline, source);
        tm_source_release(source);
    }
    g_hash_table_replace(server->outlines, GUINT_TO_POINTER(file), outline);
    return outline;
}

/* Like map-lint FOLDER, it passes over hidden files and linked folders. */
static void scan_folder(TmServer *server, const char *folder, bool deep) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = tm_join_path(folder, name);
        if (name[0] == '.')
            continue;
        if (has_ending(name, ".xml"))
            outline_of(server, path);
        if (deep && g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            scan_folder(server, path, true);
    }
}

/* A file may be open outside the workspace, and its map is then most likely beside it or just above. */
static void scan_surroundings(TmServer *server, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *above = g_path_get_dirname(folder);
    scan_folder(server, folder, false);
    if (!g_str_has_prefix(path, NO_FOLDER))
        scan_folder(server, above, false);
}

TmBuffer *tm_buffer_read(TmServer *server, const char *uri) {
    g_autofree char *path = tm_path_of_uri(uri);
    g_autoptr(GBytes) bytes = tm_current_bytes(server, path);
    if (!bytes)
        return NULL;
    const TmBuffer *linked = tm_buffer_of(server, tm_file_id(server, path));
    TmSource *source = linked ? tm_source_new(path, g_strdup(linked->source->text), linked->source->length)
                              : tm_decode_tolerantly(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    /* An editor that doesn't hold the text counts no byte order mark in it. */
    source->had_bom = false;
    if (!tm_is_in_workspace(server, path))
        scan_surroundings(server, path);
    return new_buffer(server, uri, source, -1);
}

static void scan_again(TmServer *server) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GList) known = g_hash_table_get_values(server->outlines);
    for (const GList *link = known; link; link = link->next)
        g_ptr_array_add(paths, g_strdup(((const FileOutline *)link->data)->path));
    for (guint i = 0; i < paths->len; i++)
        outline_of(server, paths->pdata[i]);
    for (guint i = 0; i < server->roots->len; i++)
        scan_folder(server, server->roots->pdata[i], true);
}

/* The disk is walked only after a sign of change, and not at each key. */
static void update_outlines(TmServer *server) {
    if (server->folders_changed)
        scan_again(server);
    g_autoptr(GList) buffers = g_hash_table_get_values(server->buffers);
    for (const GList *link = buffers; link; link = link->next) {
        const char *path = ((const TmBuffer *)link->data)->source->path;
        outline_of(server, path);
        if (server->folders_changed && !tm_is_in_workspace(server, path))
            scan_surroundings(server, path);
    }
    server->folders_changed = false;
}

/* == Main files == */

/* The kind is a TmFileKind, or -1. */
static bool is_part(int kind, const char *path) {
    return kind == TM_LIBRARY_FILE || kind == TM_VOCABULARY_FILE || (kind < 0 && tm_is_table(path));
}

static bool links_to(const FileOutline *outline, TmFileId file) {
    for (guint i = 0; i < outline->links->len; i++)
        if (g_array_index(outline->links, TmFileId, i) == file)
            return true;
    return false;
}

/* Maps before the rest, and open files before closed ones. */
static int compare_outlines(const void *one, const void *other) {
    const FileOutline *a = *(const FileOutline *const *)one, *b = *(const FileOutline *const *)other;
    if ((a->kind == TM_MAP_FILE) != (b->kind == TM_MAP_FILE))
        return a->kind == TM_MAP_FILE ? -1 : 1;
    return a->is_open != b->is_open ? b->is_open - a->is_open : strcmp(a->path, b->path);
}

GPtrArray *tm_main_files(TmServer *server, TmFileId file) {
    update_outlines(server);
    const FileOutline *own = outline_of(server, g_quark_to_string(file));
    g_autoptr(GList) all = g_hash_table_get_values(server->outlines);
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    g_autoptr(GPtrArray) mains = g_ptr_array_new();
    g_ptr_array_add(reached, (void *)own);
    for (guint i = 0; i < reached->len; i++) {
        FileOutline *outline = reached->pdata[i];
        bool is_taken_in = false;
        for (const GList *link = all; link; link = link->next) {
            bool takes_it_in = links_to(link->data, outline->file);
            is_taken_in |= takes_it_in;
            if (takes_it_in && !g_ptr_array_find(reached, link->data, NULL))
                g_ptr_array_add(reached, link->data);
        }
        if (!is_taken_in || !is_part(outline->kind, outline->path))
            g_ptr_array_add(mains, outline);
    }
    g_ptr_array_sort(mains, compare_outlines);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < mains->len; i++)
        g_ptr_array_add(paths, g_strdup(((const FileOutline *)mains->pdata[i])->path));
    if (!paths->len)
        g_ptr_array_add(paths, g_strdup(own->path));
    return paths;
}

char *tm_context_of(TmServer *server, const TmBuffer *buffer) {
    TmFileKind kind = TM_MAP_FILE;
    if (!is_part(tm_find_file_kind(buffer->source, &kind) ? (int)kind : -1, buffer->source->path))
        return g_strdup(buffer->source->path);
    g_autoptr(GPtrArray) mains = tm_main_files(server, buffer->file);
    return g_ptr_array_steal_index(mains, 0);
}

char *tm_main_file_near(const trigmap_load_options *load, const char *path) {
    TmServer server = {.load = load};
    tm_workspace_init(&server);
    TmFileId file = tm_file_id(&server, path);
    scan_surroundings(&server, g_quark_to_string(file));
    g_autoptr(GPtrArray) mains = tm_main_files(&server, file);
    tm_workspace_clear(&server);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it doesn't know that g_strfreev() frees */
    return g_ptr_array_steal_index(mains, 0);
}
