/* --export-texts: writes a translators' table, and never over a file whose contents it wouldn't keep. */
#include "tools/translate/export.h"
#include "base/replace.h"
#include "cli/lint/lint.h"
#include "tools/translate/sources.h"

#include <glib/gstdio.h>

static const TmTranslations *table_at(const TmLoad *load, const char *path) {
    g_autofree char *wanted = tm_file_identity(path);
    for (const TmTranslations *table = load->translations; table; table = table->next) {
        g_autofree char *identity = tm_file_identity(table->table->source->path);
        if (strcmp(identity, wanted) == 0)
            return table;
    }
    return NULL;
}

static TmLoad *read_map(TmCommand *command) {
    return tm_command_read(command, command->files[0], (TmRequest){.any_kind = true, .only_check = true});
}

/* A map may name its table before that exists, and then loads only once there is a header. */
static TmLoad *load_for_export(TmCommand *command, const char *path) {
    TmLoad *load = read_map(command);
    if (!tm_error_count(load->diagnostics) || strcmp(path, "-") == 0 || g_file_test(path, G_FILE_TEST_EXISTS) ||
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) || tm_replace_file(path, "name\n", strlen("name\n")))
        return load;
    tm_load_free(load);
    load = read_map(command);
    g_remove(path);
    return load;
}

static bool has_contents(const char *path) {
    GStatBuf status;
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_stat(path, &status) == 0 && status.st_size > 0;
}

static void tell_of_nameless(const TmCommand *command, const TmLoad *load) {
    g_autoptr(GArray) spans = tm_nameless_texts(load);
    if (!spans->len)
        return;
    trigmap_place first = tm_span_place(g_array_index(spans, TmSpan, 0));
    tm_command_say(command, "%u text%s for players %s in no <text>, and so not in the table; the first is at %s:%u",
                   spans->len, spans->len == 1 ? "" : "s", spans->len == 1 ? "is" : "are", first.file, first.line);
}

static int write_table(const TmCommand *command, TmLoad *load, const char *path, const char *const *languages) {
    bool is_stdout = strcmp(path, "-") == 0;
    TmExport export = {is_stdout ? NULL : table_at(load, path), languages, path};
    if (!is_stdout && !export.table && has_contents(path)) {
        tm_command_say(command,
                       "'%s' is left as it is, since the map doesn't read it; name it in <translations file=\"\"/> to "
                       "have it brought up to date, or remove it",
                       path);
        return TM_EXIT_USAGE;
    }
    g_autoptr(GBytes) bytes = tm_export_texts(load, &export);
    const char *cause = NULL;
    if (is_stdout)
        fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    else
        cause = tm_replace_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (cause)
        tm_command_say(command, "'%s' can't be written: %s", path, cause);
    else
        tell_of_nameless(command, load);
    return cause ? TM_EXIT_USAGE : TM_EXIT_FINE;
}

static const char *first_wrong_language(char **languages) {
    TmArena arena = {0};
    while (*languages && tm_language_tag(&arena, *languages))
        languages++;
    tm_arena_free(&arena);
    return *languages;
}

int tm_export(TmCommand *command, const char *path, char **language_lists) {
    g_autofree char *joined = language_lists ? g_strjoinv(",", language_lists) : g_strdup("");
    g_auto(GStrv) languages = g_strsplit(joined, ",", -1);
    const char *wrong = first_wrong_language(languages);
    if (wrong)
        return tm_usage_error(command, "--language takes tags such as de or zh-TW, not '%s'", wrong);
    if (command->file_count != 1)
        return tm_usage_error(command, "name the table and then one map, as in --export-texts texts.csv map.xml");
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".xlsx") || g_str_has_suffix(lower, ".xls") || g_str_has_suffix(lower, ".ods"))
        return tm_usage_error(command, "--export-texts writes a .csv, .tsv or .txt file, which any spreadsheet opens");
    TmLoad *load = load_for_export(command, path);
    int status = tm_load_status(load->diagnostics);
    if (status == TM_EXIT_FINE)
        status = write_table(command, load, path, (const char *const *)languages);
    else
        tm_print_diagnostics(command, load->diagnostics);
    tm_load_free(load);
    return status;
}
