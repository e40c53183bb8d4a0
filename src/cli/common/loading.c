/* Loads the files that a command line names. */
#include "cli/common/loading.h"
#include "cli/common/render.h"

#include "base/limits.h"
#include "load/xml/files.h"

#include <stdio.h>
#include <string.h>

/* It stops just past the limit, which the loader then reports. */
static GBytes *read_input(const TmCommand *command) {
    trigmap_limits limits;
    tm_limits_resolve(&limits, &command->limits);
    GString *input = g_string_new(NULL);
    char buffer[16 * 1024];
    size_t count = 0;
    while (input->len <= MIN(limits.file_bytes, TM_MOST_FILE_BYTES) && (count = fread(buffer, 1, sizeof buffer, stdin)))
        g_string_append_len(input, buffer, (gssize)count);
    return g_string_free_to_bytes(input);
}

GBytes *tm_command_input(TmCommand *command) {
    command->input = command->input ? command->input : read_input(command);
    return command->input;
}

TmLoad *tm_command_read(TmCommand *command, const char *path, TmRequest request) {
    request.path = path;
    request.options = &command->load;
    if (strcmp(path, "-") == 0)
        tm_request_input(&request, tm_command_input(command));
    return tm_load(&request);
}

int tm_load_status(const TmDiagnostics *diagnostics) {
    if (tm_is_unreadable(diagnostics))
        return TM_EXIT_USAGE;
    return tm_error_count(diagnostics) ? TM_EXIT_FAULTS : TM_EXIT_FINE;
}

trigmap_map *tm_command_load(TmCommand *command, const char *path, int *status) {
    TmLoad *load =
        tm_command_read(command, path, (TmRequest){.or_tests = command->takes_tests, .explain = command->explain});
    *status = tm_load_status(load->diagnostics);
    if (*status != TM_EXIT_FINE)
        tm_print_diagnostics(command, load->diagnostics);
    trigmap_map *map = *status == TM_EXIT_FINE ? g_steal_pointer(&load->map) : NULL;
    tm_load_free(load);
    return map;
}
