/* Finds and reads a map's files. On disk a path is judged by where it really leads, through any link; a host's reader
 * has no links, so there it is judged by its text. */
#include "load/xml/files.h"

#include "base/names.h"
#include "base/paths.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

struct trigmap_file {
    GString *bytes;
    uint64_t limit;
    bool too_large;
};

trigmap_status trigmap_file_write(trigmap_file *file, const void *bytes, size_t size) {
    if (!file || (!bytes && size))
        return TRIGMAP_ERROR_ARGUMENT;
    file->too_large |= size > file->limit - file->bytes->len;
    if (file->too_large)
        return TRIGMAP_ERROR_LIMIT;
    if (size)
        g_string_append_len(file->bytes, bytes, (gssize)size);
    return TRIGMAP_OK;
}

static bool starts_with_parent(const char *path) {
    return g_str_has_prefix(path, "..") && (path[2] == '/' || !path[2]);
}

/* With no "." and no ".." but at its start. */
static char *normalize_path(const char *path) {
    const char *past_root = g_path_skip_root(path);
    /* On Windows a root may be "C:/" or "//server/share/". */
    g_autofree char *root = TM_ON_WINDOWS && past_root ? g_strndup(path, past_root - path) : g_strdup("/");
    g_auto(GStrv) parts = g_strsplit(past_root ? past_root : path, "/", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    bool absolute = past_root != NULL;
    for (char **part = parts; *part; part++) {
        if (!**part || strcmp(*part, ".") == 0)
            continue;
        if (starts_with_parent(*part) && kept->len && !starts_with_parent(kept->pdata[kept->len - 1]))
            g_ptr_array_set_size(kept, (gint)kept->len - 1);
        else if (!starts_with_parent(*part) || !absolute)
            g_ptr_array_add(kept, *part);
    }
    g_ptr_array_add(kept, NULL);
    g_autofree char *joined = g_strjoinv("/", (char **)kept->pdata);
    return absolute ? g_strconcat(root, joined, NULL) : g_strdup(*joined ? joined : ".");
}

static bool is_absolute(const char *path) {
    return path[0] == '/' || (g_ascii_isalpha(path[0]) && path[1] == ':');
}

static char *identify(const TmFiles *files, const char *path) {
    g_autofree char *spelt = tm_spell_path(path);
    return files->options->read ? normalize_path(spelt) : tm_real_path(path);
}

static bool is_inside(const char *folder, const char *path) {
    if (strcmp(folder, ".") == 0)
        return !is_absolute(path) && !starts_with_parent(path);
    const char *rest = tm_path_below(path, folder);
    return rest ? !starts_with_parent(rest) : strcmp(path, folder) == 0;
}

static bool is_allowed(const TmFiles *files, const char *identity) {
    for (guint i = 0; i < files->folders->len; i++)
        if (is_inside(files->folders->pdata[i], identity))
            return true;
    return false;
}

static void allow(TmFiles *files, const char *const *folders) {
    for (; folders && *folders; folders++) {
        char *identity = identify(files, *folders);
        if (identity)
            g_ptr_array_add(files->folders, identity);
    }
}

void tm_files_init(TmFiles *files, const TmLoad *load) {
    *files = (TmFiles){.options = &load->options,
                       .folders = g_ptr_array_new_with_free_func(g_free),
                       .bytes_left = load->limits.file_bytes};
    g_autofree char *own_folder = g_path_get_dirname(load->request.path);
    allow(files, (const char *const[]){own_folder, NULL});
    allow(files, load->options.library_folders);
    allow(files, load->options.allowed_folders);
}

void tm_files_clear(TmFiles *files) {
    g_ptr_array_unref(files->folders);
}

void tm_file_clear(TmFile *file) {
    g_free(file->path);
    g_free(file->identity);
    g_free(file->bytes);
    *file = (TmFile){0};
}

/* In our own words, since the system's follow the locale. */
static TmFetch fail_with(TmFile *file, int number) {
    static const struct {
        int number;
        const char *cause;
    } causes[] = {{EACCES, "permission is denied"},   {EISDIR, "it is a folder"},
                  {ELOOP, "its links run in a loop"}, {ENAMETOOLONG, "its path is too long"},
                  {ENODEV, "it isn't a plain file"},  {EMFILE, "too many files are open"}};
    file->cause = "the system couldn't read it";
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].number == number)
            file->cause = causes[i].cause;
    return number == ENOENT || number == ENOTDIR ? TM_NO_SUCH_FILE : TM_UNREADABLE;
}

/* Whether a path that leads to no file would be allowed, so that a map can't learn which files exist elsewhere. */
static bool would_be_allowed(const TmFiles *files, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real = NULL;
    while (!(real = tm_real_path(folder))) {
        char *outer = g_path_get_dirname(folder);
        bool is_top = strcmp(outer, folder) == 0;
        g_free(folder);
        folder = outer;
        if (is_top)
            return false;
    }
    return real && is_allowed(files, real);
}

/* Whether a name reaches its file only because the system ignores letter case. */
static bool is_in_other_case(const char *name, const char *identity) {
    g_autofree char *normal = normalize_path(name);
    g_auto(GStrv) written = g_strsplit(normal, "/", -1);
    g_auto(GStrv) real = g_strsplit(identity, "/", -1);
    guint first = is_absolute(name);
    for (guint i = g_strv_length(written), j = g_strv_length(real); i-- > first && j-- > 0;) {
        g_autofree char *written_folded = g_utf8_casefold(written[i], -1);
        g_autofree char *real_folded = g_utf8_casefold(real[j], -1);
        if (strcmp(written[i], real[j]) != 0)
            return strcmp(written_folded, real_folded) == 0;
    }
    return false;
}

/* A drive means nothing elsewhere, and "C:a.xml" is relative to a folder that nobody sees. On Windows, merely looking
 * at "//server/share" would send the user's credentials to a server of the map's choosing. */
static bool is_foreign(const char *name) {
    return (is_absolute(name) && !g_path_is_absolute(name)) || (TM_ON_WINDOWS && g_str_has_prefix(name, "//"));
}

static TmFetch locate_on_disk(const TmFiles *files, const char *path, TmFile *file) {
    file->identity = tm_real_path(path);
    if (!file->identity) {
        int number = errno;
        return would_be_allowed(files, path) ? fail_with(file, number) : TM_FORBIDDEN;
    }
    /* After a link, ".." doesn't lead back, so the normalized path may name another file. */
    g_autofree char *normal_identity = tm_real_path(file->path);
    if (g_strcmp0(normal_identity, file->identity) != 0) {
        g_free(file->path);
        file->path = g_strdup(path);
    }
    return is_allowed(files, file->identity) ? TM_FETCHED : TM_FORBIDDEN;
}

static TmFetch locate_as_spelt(const TmFiles *files, const char *folder, const char *name, TmFile *file) {
    g_autofree char *path = is_absolute(name) ? g_strdup(name) : tm_join_path(folder, name);
    tm_file_clear(file);
    file->path = normalize_path(path);
    if (files->options->read) {
        file->identity = g_strdup(file->path);
        return is_allowed(files, file->identity) ? TM_FETCHED : TM_FORBIDDEN;
    }
    TmFetch result = is_foreign(name) ? TM_FORBIDDEN : locate_on_disk(files, path, file);
    /* Such a map would pass on its designer's machine, and fail on the game's server. */
    return TM_ON_WINDOWS && result == TM_FETCHED && is_in_other_case(name, file->identity) ? TM_NO_SUCH_FILE : result;
}

TmFetch tm_locate(const TmFiles *files, const char *folder, const char *name, TmFile *file) {
    if (strlen(name) > 4096) {
        file->path = g_utf8_substring(name, 0, 40);
        return fail_with(file, ENAMETOOLONG);
    }
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    TmFetch result = locate_as_spelt(files, folder, slashed, file);
    /* An editor and a file system may each compose accents in their own way. */
    static const GNormalizeMode forms[] = {G_NORMALIZE_NFD, G_NORMALIZE_NFC};
    for (size_t i = 0; i < G_N_ELEMENTS(forms) && result == TM_NO_SUCH_FILE && !g_str_is_ascii(slashed); i++) {
        g_autofree char *respelt = g_utf8_normalize(slashed, -1, forms[i]);
        result = locate_as_spelt(files, folder, respelt, file);
    }
    return result;
}

static TmFetch read_descriptor(int descriptor, bool any_kind, trigmap_file *sink, TmFile *file) {
    TmFileStatus status;
    if (!tm_descriptor_status(descriptor, &status))
        return fail_with(file, errno);
    if (status.is_folder || (!any_kind && !status.is_regular))
        return fail_with(file, status.is_folder ? EISDIR : ENODEV);
    if (status.size > sink->limit)
        return TM_TOO_LARGE;
    g_string_truncate(g_string_set_size(sink->bytes, status.size), 0);
    for (;;) {
        char buffer[16 * 1024];
        ssize_t count = read(descriptor, buffer, sizeof buffer);
        if (count < 0 && errno != EINTR)
            return fail_with(file, errno);
        if (count == 0 || (count > 0 && trigmap_file_write(sink, buffer, count) != TRIGMAP_OK))
            return TM_FETCHED;
    }
}

/* The host may name a pipe as the main file. A map may not, as reading one could block for ever. */
static TmFetch read_from_disk(bool is_main, trigmap_file *sink, TmFile *file) {
    int descriptor = tm_open_to_read(is_main ? file->path : file->identity, is_main);
    if (descriptor < 0)
        return fail_with(file, errno);
    TmFetch result = read_descriptor(descriptor, is_main, sink, file);
    close(descriptor);
    return result;
}

static TmFetch fetch(TmFiles *files, const TmRequest *main_request, TmFile *file) {
    const trigmap_load_options *options = files->options;
    trigmap_file sink = {.bytes = g_string_new(NULL), .limit = MIN(files->bytes_left, TM_MOST_FILE_BYTES)};
    TmFetch result = TM_FETCHED;
    if (main_request && main_request->bytes)
        trigmap_file_write(&sink, main_request->bytes, main_request->size);
    else if (options->read)
        result = options->read(options->read_context, file->path, &sink) ? TM_FETCHED : TM_NO_SUCH_FILE;
    else
        result = read_from_disk(main_request != NULL, &sink, file);
    result = sink.too_large ? TM_TOO_LARGE : result;
    file->size = result == TM_FETCHED ? sink.bytes->len : 0;
    file->bytes = g_realloc(g_string_free(sink.bytes, FALSE), file->size + 1);
    file->bytes[file->size] = 0;
    files->bytes_left -= file->size;
    return result;
}

TmFetch tm_fetch_main(TmFiles *files, const TmRequest *request, TmFile *file) {
    file->path = tm_spell_path(request->path);
    file->identity = identify(files, request->path);
    if (!file->identity)
        file->identity = g_strdup("");
    return fetch(files, request, file);
}

TmFetch tm_fetch(TmFiles *files, TmFile *file) {
    return fetch(files, NULL, file);
}

char *tm_similar_file(const TmFiles *files, const TmFile *file) {
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *name = g_path_get_basename(file->path);
    g_autofree char *real = files->options->read ? NULL : tm_real_path(folder);
    g_autoptr(GDir) listing = real && is_allowed(files, real) ? g_dir_open(real, 0, NULL) : NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *with_ending = g_strconcat(name, strchr(name, '.') ? "" : ".xml", NULL);
    TmGuess guess = {.wrong = with_ending};
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        if (strcmp(entry, with_ending) == 0 && strcmp(entry, name) != 0)
            return g_strdup(entry);
        if (g_utf8_validate(entry, -1, NULL) && strcmp(entry, name) != 0) {
            g_ptr_array_add(names, g_strdup(entry));
            tm_guess_offer(&guess, names->pdata[names->len - 1]);
        }
    }
    return g_strdup(guess.best);
}
