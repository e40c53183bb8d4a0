/* Checks many files and folders, and reports each fault once, however many maps share the file that has it. */
#include "tools/check/findings.h"

#include "base/paths.h"
#include "tools/common/files.h"
#include "tools/lsp/workspace.h"
#include "tools/rules/allow.h"

#include <string.h>

typedef struct CheckedFile {
    TmDiagnostics *all;
    GPtrArray *kept;
    char *identity;
    bool is_part; /* a library or a vocabulary */
} CheckedFile;

typedef struct FaultSearch {
    const TmCheckOptions *options;
    TmFindings findings;
    GHashTable *included; /* the identities of the files that others took in */
} FaultSearch;

static void free_checked(void *data) {
    CheckedFile *checked = data;
    trigmap_diagnostics_free(checked->all);
    g_ptr_array_unref(checked->kept);
    g_free(checked->identity);
    g_free(checked);
}

/* A game's folder may hold XML for other programs. */
static bool is_foreign(const TmLoad *load) {
    for (size_t i = 0; !load->root && i < trigmap_diagnostics_count(load->diagnostics); i++) {
        const TmDiagnostic *diagnostic = tm_diagnostic_at(load->diagnostics, i);
        if (strcmp(diagnostic->shown.rule, "wrong-file-kind") == 0)
            return !g_strstr_len(diagnostic->span.source->text + diagnostic->span.end, 200, " format=\"1\"");
    }
    return false;
}

static void check_file(FaultSearch *search, const char *path, bool from_folder) {
    TmRequest request = {.path = path, .options = search->options->load, .any_kind = true, .only_check = true};
    if (strcmp(path, "-") == 0)
        tm_request_input(&request, search->options->input);
    TmLoad *load = tm_load(&request);
    if (!from_folder || !is_foreign(load)) {
        CheckedFile *checked = g_new0(CheckedFile, 1);
        checked->kept = tm_lint_load(load, search->options->allowed_rules);
        checked->all = g_steal_pointer(&load->diagnostics);
        checked->identity = tm_file_identity(path);
        checked->is_part = load->kind == TM_LIBRARY_FILE || load->kind == TM_VOCABULARY_FILE;
        g_ptr_array_add(search->findings.checked, checked);
        /* Libraries that include each other would otherwise each excuse the other. */
        bool excused = g_hash_table_contains(search->included, checked->identity);
        for (guint i = 1; i < load->documents->len && !(excused && checked->is_part); i++) {
            const TmSource *source = ((const TmElement *)load->documents->pdata[i])->source;
            if (!source->embedded)
                g_hash_table_add(search->included, tm_file_identity(source->path));
        }
    }
    tm_load_free(load);
}

static int compare_paths(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static bool is_xml_name(const char *path) {
    size_t length = strlen(path);
    return length > 4 && g_ascii_strcasecmp(path + length - 4, ".xml") == 0;
}

static void check_folder(FaultSearch *search, const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (!listing) {
        g_ptr_array_add(search->findings.folder_messages, g_strdup_printf("the folder '%s' can't be read", folder));
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (name[0] != '.')
            g_ptr_array_add(paths, strcmp(folder, ".") == 0 ? g_strdup(name) : tm_join_path(folder, name));
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            check_folder(search, path);
        else if (is_xml_name(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            check_file(search, path, true);
    }
}

static void check_argument(FaultSearch *search, const char *path) {
    if (strcmp(path, "-") == 0 || !g_file_test(path, G_FILE_TEST_IS_DIR)) {
        check_file(search, path, false);
        return;
    }
    guint before = search->findings.checked->len;
    check_folder(search, path);
    if (search->findings.checked->len == before && search->findings.folder_messages->len == 0)
        g_ptr_array_add(search->findings.folder_messages, g_strdup_printf("there is no map in the folder '%s'", path));
}

/* A part that fails by itself may only lack the names of its map, which nobody named. */
static void check_main_file(FaultSearch *search, const CheckedFile *part) {
    if (!part->is_part || !tm_error_count(part->all) || g_hash_table_contains(search->included, part->identity) ||
        !g_path_is_absolute(part->identity))
        return;
    g_autofree char *path = tm_main_file_near(search->options->load, part->identity);
    g_autofree char *identity = tm_file_identity(path);
    for (guint i = 0; i < search->findings.checked->len; i++)
        if (strcmp(((const CheckedFile *)search->findings.checked->pdata[i])->identity, identity) == 0)
            return;
    g_autofree char *here = tm_file_identity(".");
    const char *below = tm_path_below(path, here);
    check_file(search, below ? below : path, false);
}

static void report_once(FaultSearch *search, const CheckedFile *checked, GHashTable *reported) {
    const char *path = NULL;
    g_autofree char *identity = NULL;
    for (guint i = 0; i < checked->kept->len; i++) {
        TmDiagnostic *diagnostic = checked->kept->pdata[i];
        const trigmap_diagnostic *shown = &diagnostic->shown;
        if (!identity || shown->place.file != path) {
            path = shown->place.file;
            g_free(identity);
            identity = tm_file_identity(path ? path : "");
        }
        /* The message of an unreadable file has a path in it, which differs with the map that led there. */
        bool names_path = strcmp(shown->rule, "unreadable-file") == 0;
        char *key = g_strdup_printf("%u %s %s %s", diagnostic->span.start, shown->rule, identity,
                                    names_path ? "" : shown->message);
        if (g_hash_table_add(reported, key))
            g_ptr_array_add(search->findings.diagnostics, diagnostic);
    }
}

TmFindings tm_find_faults(const char *const *paths, const TmCheckOptions *options) {
    g_autoptr(GHashTable) included = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FaultSearch search = {options,
                          {.diagnostics = g_ptr_array_new(),
                           .folder_messages = g_ptr_array_new_with_free_func(g_free),
                           .checked = g_ptr_array_new_with_free_func(free_checked)},
                          included};
    for (; *paths; paths++)
        check_argument(&search, *paths);
    for (guint i = 0; i < search.findings.checked->len; i++)
        check_main_file(&search, search.findings.checked->pdata[i]);
    for (guint i = 0; i < search.findings.checked->len; i++) {
        const CheckedFile *checked = search.findings.checked->pdata[i];
        /* A library may use the names of the map that includes it, so it is judged alone only if none does. */
        if (checked->is_part && g_hash_table_contains(included, checked->identity))
            continue;
        search.findings.has_errors |= tm_error_count(checked->all) > 0;
        search.findings.unreadable |= tm_is_unreadable(checked->all);
        report_once(&search, checked, reported);
    }
    search.findings.unreadable |= search.findings.folder_messages->len > 0;
    return search.findings;
}

void tm_findings_clear(TmFindings *findings) {
    g_ptr_array_unref(findings->diagnostics);
    g_ptr_array_unref(findings->folder_messages);
    g_ptr_array_unref(findings->checked);
}
