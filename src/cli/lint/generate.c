/* Prints what can be made from vocabularies: a schema, a C header or a reference. */
#include "tools/generate/generate.h"
#include "cli/lint/lint.h"
#include "load/grammar/xsd.h"

#include <stdio.h>
#include <string.h>

/* Several vocabularies are loaded as they would be by a map that uses them all. */
static TmLoad *load_vocabularies(TmCommand *command) {
    if (command->file_count == 1)
        return tm_command_read(command, command->files[0], (TmRequest){.any_kind = true, .keep_docs = true});
    g_autoptr(GString) map = g_string_new("<map format=\"1\" name=\"game\">\n");
    for (guint i = 0; i < command->file_count; i++) {
        g_autofree char *identity = tm_file_identity(command->files[i]);
        g_autofree char *folder = g_path_get_dirname(identity);
        g_autofree char *path = g_utf8_make_valid(command->files[i], -1);
        g_autofree char *use = g_markup_printf_escaped("<use vocabulary=\"%s\"/>\n", path);
        tm_command_allow_folder(command, folder);
        g_string_append(map, use);
    }
    g_string_append(map, "</map>\n");
    return tm_command_read(command, "<command line>",
                           (TmRequest){.bytes = map->str, .size = map->len, .keep_docs = true});
}

static bool find_kind(const char *name, TmFileKind *kind) {
    for (*kind = 0; *kind < TM_FILE_KIND_COUNT; ++*kind)
        if (strcmp(name, tm_root_name(*kind)) == 0)
            return true;
    return false;
}

int tm_generate(TmCommand *command, const char *schema_kind, bool header, const char *reference_language) {
    TmFileKind kind = TM_MAP_FILE;
    if (schema_kind && !find_kind(schema_kind, &kind))
        return tm_usage_error(command, "--schema= is map, library, vocabulary or tests, not '%s'", schema_kind);
    if (header && !command->file_count)
        return tm_usage_error(command, "--header needs a vocabulary");
    for (guint i = 0; command->file_count > 1 && i < command->file_count; i++)
        if (!g_file_test(command->files[i], G_FILE_TEST_IS_REGULAR))
            return tm_usage_error(command, "there is no file '%s'", command->files[i]);
    TmLoad *load = load_vocabularies(command);
    int status = tm_load_status(load->diagnostics);
    g_autoptr(GString) out = g_string_new(NULL);
    if (status != TM_EXIT_FINE)
        tm_print_diagnostics(command, load->diagnostics);
    else if (schema_kind)
        tm_write_schema(out, load, kind);
    else if (header)
        tm_write_header(out, load);
    else
        tm_write_reference(out, load, reference_language);
    fwrite(out->str, 1, out->len, stdout);
    tm_load_free(load);
    return status;
}
