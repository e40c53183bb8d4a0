/* Refuses an output that would destroy something, whatever path or link leads to it. */
#include "cli/common/outputs.h"
#include "tools/common/files.h"

#include "base/paths.h"
#include "base/replace.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

/* How much of a file is searched for its first tag. */
enum { HEAD_BYTES = 4 << 20 };

typedef struct NamedFile {
    const char *option, *path;
    TmContent content;
    bool is_output;
} NamedFile;

static void declare(TmCommand *command, NamedFile file) {
    if (!command->named_files)
        command->named_files = g_array_new(FALSE, FALSE, sizeof(NamedFile));
    if (file.path)
        g_array_append_val(command->named_files, file);
}

void tm_declare_input(TmCommand *command, const char *option, const char *path, TmContent content) {
    declare(command, (NamedFile){option, path, content, false});
}

void tm_declare_output(TmCommand *command, const char *option, const char *path, TmContent content) {
    declare(command, (NamedFile){option, path, content, true});
}

/* NULL past the last. */
static const NamedFile *named_file(const TmCommand *command, guint index) {
    const GArray *files = command->named_files;
    return files && index < files->len ? &g_array_index(files, NamedFile, index) : NULL;
}

bool tm_has_outputs(const TmCommand *command) {
    for (guint i = 0; named_file(command, i); i++)
        if (named_file(command, i)->is_output)
            return true;
    return false;
}

/* The same for all paths and hard links to a file, even one that is yet to be made. NULL for a device or a pipe, which
 * holds nothing that could be lost. */
static char *key_of(const char *path) {
    TmFileStatus file;
    if (tm_file_status(path, &file))
        return file.is_regular ? g_strdup_printf("%" PRIu64 " %" PRIu64, file.device, file.number) : NULL;
    g_autofree char *target = tm_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *real_folder = tm_file_identity(folder);
    g_autofree char *name = g_path_get_basename(target);
    g_autofree char *new_file = tm_join_path(real_folder, name);
    return TM_ON_WINDOWS ? g_utf8_casefold(new_file, -1) : g_steal_pointer(&new_file);
}

static bool has_key(const char *path, const char *key) {
    g_autofree char *own = key_of(path);
    return g_strcmp0(own, key) == 0;
}

static const struct {
    const char *head, *name;
    TmContent content;
} formats[] = {{"trigmap save ", "a save", TM_CONTENT_SAVE},
               {"trigmap recording ", "a recording", TM_CONTENT_RECORDING},
               {"trigmap player ", "a saved player", TM_CONTENT_PLAYER},
               {"trigmap bank ", "a bank", TM_CONTENT_BANK}};

/* Also stores a name for what the file holds, unless that is TM_CONTENT_OTHER. */
static TmContent content_of(const char *path, const char **name) {
    static const char *const source_names[TM_FILE_KIND_COUNT] = {[TM_MAP_FILE] = "a map",
                                                                 [TM_LIBRARY_FILE] = "a library",
                                                                 [TM_VOCABULARY_FILE] = "a vocabulary",
                                                                 [TM_TESTS_FILE] = "a tests file"};
    FILE *file = g_fopen(path, "rb");
    if (!file)
        return TM_CONTENT_OTHER;
    g_autofree char *head = g_malloc0(HEAD_BYTES + 1);
    size_t size = fread(head, 1, HEAD_BYTES, file);
    fclose(file);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_str_has_prefix(head, formats[i].head)) {
            *name = formats[i].name;
            return formats[i].content;
        }
    }
    /* A JSON trace may quote a map's tags. */
    if (head[0] == '{')
        return TM_CONTENT_OTHER;
    TmSource *source = tm_decode_tolerantly(path, head, size);
    TmFileKind kind = TM_MAP_FILE;
    bool is_source = tm_find_file_kind(source, &kind);
    tm_source_release(source);
    *name = is_source ? source_names[kind] : NULL;
    return is_source ? TM_CONTENT_SOURCE : TM_CONTENT_OTHER;
}

static int refuse(const TmCommand *command, const NamedFile *output, const char *what) {
    return tm_usage_error(command, "--%s won't write over '%s', which is %s", output->option, output->path, what);
}

static bool may_share_a_file(const NamedFile *output, const NamedFile *other) {
    return other == output ||
           (!other->is_output && other->content == TM_CONTENT_SAVE && output->content == TM_CONTENT_SAVE);
}

static int check_output(const TmCommand *command, const trigmap_map *map, const NamedFile *output) {
    g_autofree char *key = key_of(output->path);
    if (!key)
        return TM_EXIT_FINE;
    for (size_t i = 0; trigmap_map_file(map, i); i++)
        if (has_key(trigmap_map_file(map, i), key))
            return refuse(command, output, "a file of the map");
    for (guint i = 0; named_file(command, i); i++) {
        const NamedFile *other = named_file(command, i);
        if (!may_share_a_file(output, other) && has_key(other->path, key)) {
            g_autofree char *what = g_strdup_printf("the file of --%s too", other->option);
            return refuse(command, output, what);
        }
    }
    if (tm_is_file_of(output->path, stdin))
        return refuse(command, output, "standard input");
    const char *name = NULL;
    TmContent content = content_of(output->path, &name);
    return content == TM_CONTENT_OTHER || content == output->content ? TM_EXIT_FINE : refuse(command, output, name);
}

int tm_check_outputs(const TmCommand *command, const trigmap_map *map) {
    int status = TM_EXIT_FINE;
    for (guint i = 0; named_file(command, i) && status == TM_EXIT_FINE; i++)
        if (named_file(command, i)->is_output)
            status = check_output(command, map, named_file(command, i));
    return status;
}

int tm_write_output(const TmCommand *command, const char *path, const GString *text) {
    const char *cause = tm_replace_file(path, text->str, text->len);
    if (cause)
        tm_command_say(command, "can't write '%s': %s", path, cause);
    return cause ? TM_EXIT_USAGE : TM_EXIT_FINE;
}
