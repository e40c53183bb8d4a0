/* The files that the server knows: the editor's buffers, and which file of the workspace takes in which. */
#include "tools/lsp/workspace.h"
#include "load/xml/markup.h"
#include "tools/lsp/tags.h"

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

static void free_buffer(void *data) {
    TmBuffer *buffer = data;
    g_free(buffer->uri);
    tm_source_release(buffer->source);
    g_free(buffer);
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
        server->library_folders[i] = g_canonicalize_filename(given[i], NULL);
    server->roots = g_ptr_array_new_with_free_func(g_free);
    server->buffers = g_hash_table_new_full(NULL, NULL, NULL, free_buffer);
    server->outlines = g_hash_table_new_full(NULL, NULL, NULL, free_outline);
}

void tm_workspace_clear(TmServer *server) {
    g_strfreev(server->library_folders);
    g_ptr_array_unref(server->roots);
    g_hash_table_unref(server->buffers);
    g_hash_table_unref(server->outlines);
}

/* == Buffers == */

/* By way of its folder too, so that a new file is the same one once it has been saved. */
TmFileId tm_file_id(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_folder = tm_file_identity(folder);
    g_autofree char *joined = g_build_filename(real_folder, name, NULL);
    g_autofree char *identity = tm_file_identity(joined);
    return g_quark_from_string(identity);
}

char *tm_path_of_uri(const char *uri) {
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
    if (path)
        return g_canonicalize_filename(path, "/");
    g_autofree char *escaped = g_uri_escape_string(uri, NULL, FALSE);
    return g_strconcat(NO_FOLDER, escaped, ".xml", NULL);
}

TmBuffer *tm_buffer_of(const TmServer *server, TmFileId file) {
    return g_hash_table_lookup(server->buffers, GUINT_TO_POINTER(file));
}

TmBuffer *tm_buffer_at(const TmServer *server, const char *uri) {
    g_autofree char *path = uri ? tm_path_of_uri(uri) : NULL;
    return path ? tm_buffer_of(server, tm_file_id(path)) : NULL;
}

void tm_buffer_set(TmServer *server, const char *uri, const char *text, gint64 version) {
    g_autofree char *path = tm_path_of_uri(uri);
    bool has_bom = tm_starts_with(text, BOM);
    text += has_bom ? strlen(BOM) : 0;
    TmBuffer *buffer = g_new(TmBuffer, 1);
    *buffer = (TmBuffer){g_strdup(uri), tm_file_id(path), tm_source_new(path, g_strdup(text), (uint32_t)strlen(text)),
                         version, server->turn};
    buffer->source->had_bom = has_bom;
    g_hash_table_replace(server->buffers, GUINT_TO_POINTER(buffer->file), buffer);
}

GBytes *tm_current_bytes(const TmServer *server, const char *path) {
    const TmBuffer *buffer = tm_buffer_of(server, tm_file_id(path));
    if (buffer)
        return g_bytes_new(buffer->source->text, buffer->source->length);
    char *bytes = NULL;
    gsize size = 0;
    /* Reading a pipe could block for ever. */
    bool is_read = g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &bytes, &size, NULL);
    return is_read ? g_bytes_new_take(bytes, size) : NULL;
}

char *tm_current_stamp(const TmServer *server, const char *path) {
    const TmBuffer *buffer = tm_buffer_of(server, tm_file_id(path));
    if (buffer)
        return g_strdup_printf("open %" G_GUINT64_FORMAT, buffer->edition);
    return tm_file_stamp(path);
}

/* == Outlines == */

static void add_link(FileOutline *outline, const TmTag *tag, const char *name, const char *folder, const char *ending) {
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
            g_autofree char *path = g_canonicalize_filename(spellings[i], folder);
            TmFileId file = tm_file_id(path);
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
    for (TmTag tag = {0}; tm_next_tag(source, &tag);) {
        if (tag.kind == TM_OTHER_MARKUP || tag.kind == TM_END_TAG)
            continue;
        if (tm_span_is(tag.name, "tests")) {
            add_link(outline, &tag, "map", folder, "");
        } else if (tm_span_is(tag.name, "use")) {
            add_link(outline, &tag, "vocabulary", folder, "");
        } else if (tm_span_is(tag.name, "include")) {
            add_link(outline, &tag, "file", folder, "");
            for (char **library_folder = server->library_folders; *library_folder; library_folder++)
                add_link(outline, &tag, "library", *library_folder, ".xml");
        }
    }
}

static const FileOutline *outline_of(TmServer *server, const char *path) {
    TmFileId file = tm_file_id(path);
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
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (name[0] == '.')
            continue;
        if (g_str_has_suffix(lower, ".xml"))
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

static bool is_in_workspace(const TmServer *server, const char *path) {
    for (guint i = 0; i < server->roots->len; i++) {
        const char *root = server->roots->pdata[i];
        if (g_str_has_prefix(path, root) && path[strlen(root)] == '/')
            return true;
    }
    return false;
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
        if (server->folders_changed && !is_in_workspace(server, path))
            scan_surroundings(server, path);
    }
    server->folders_changed = false;
}

/* == Main files == */

static bool is_part(const FileOutline *outline) {
    return outline->kind == TM_LIBRARY_FILE || outline->kind == TM_VOCABULARY_FILE;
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
        if (!is_taken_in || !is_part(outline))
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
    if (!is_part(outline_of(server, buffer->source->path)))
        return g_strdup(buffer->source->path);
    g_autoptr(GPtrArray) mains = tm_main_files(server, buffer->file);
    return g_ptr_array_steal_index(mains, 0);
}

char *tm_main_file_near(const trigmap_load_options *load, const char *path) {
    TmServer server = {.load = load};
    tm_workspace_init(&server);
    TmFileId file = tm_file_id(path);
    scan_surroundings(&server, g_quark_to_string(file));
    g_autoptr(GPtrArray) mains = tm_main_files(&server, file);
    tm_workspace_clear(&server);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it doesn't know that g_strfreev() frees */
    return g_ptr_array_steal_index(mains, 0);
}
