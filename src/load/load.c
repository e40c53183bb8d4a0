/* Runs the loader's passes in order, and exposes them as the public API. */
#include "load/load.h"

#include "base/limits.h"
#include "load/decl/decl.h"
#include "load/grammar/grammar.h"
#include "load/grammar/shape.h"
#include "load/grammar/validate.h"
#include "load/lower/lower.h"

extern const TmEmbeddedFile tm_library_1_files[];

static trigmap_map *load_map(const TmRequest *request, trigmap_diagnostics **diagnostics);

static TmMap *load_as_released(const TmMap *map) {
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.limits = &map->limits;
    const TmSource *main_file = map->sources->pdata[0];
    return load_map(
        &(TmRequest){.path = main_file->path, .options = &options, .libraries = tm_library_1_files, .original = map},
        NULL);
}

static bool take_request(TmLoad *load) {
    const TmRequest *request = &load->request;
    const char *fault = NULL;
    if (!request->path)
        fault = "the map's path is NULL";
    else if (!tm_options_copy(&load->options, sizeof load->options, request->options))
        fault = "the load options weren't made with TRIGMAP_LOAD_OPTIONS_INIT, or are from a later version";
    else if (!tm_limits_resolve(&load->limits, load->options.limits))
        fault = "the limits weren't made with TRIGMAP_LIMITS_INIT, or are from a later version";
    if (fault)
        tm_file_error(load->diagnostics, request->path ? request->path : "", "wrong-call", "%s", fault);
    return !fault;
}

static void run_passes(TmLoad *load) {
    load->map->limits = load->limits;
    load->map->load_as_released = load_as_released;
    tm_read(load);
    if (!load->root)
        return;
    tm_check_shape(load);
    tm_check(load);
    /* A draft is loaded only for its answer, and a request for completions may have left a broken value with no error.
     */
    if (load->request.query)
        return;
    if (tm_error_count(load->diagnostics) == 0)
        tm_validate(load);
    if (tm_error_count(load->diagnostics) == 0 && (load->kind == TM_MAP_FILE || load->kind == TM_TESTS_FILE))
        tm_lower(load);
}

TmLoad *tm_load(const TmRequest *request) {
    TmLoad *load = g_new0(TmLoad, 1);
    load->request = *request;
    load->diagnostics = tm_diagnostics_new();
    load->map = tm_map_new();
    load->vocabularies = g_ptr_array_new();
    load->documents = g_ptr_array_new();
    load->declarations = g_ptr_array_new();
    load->table_sources = g_hash_table_new(NULL, NULL);
    load->declared = g_array_new(FALSE, FALSE, sizeof(TmDeclared));
    if (take_request(load))
        run_passes(load);
    tm_diagnostics_sort(load->diagnostics);
    return load;
}

void tm_load_free(TmLoad *load) {
    if (!load)
        return;
    tm_grammar_free(load->grammar);
    g_ptr_array_unref(load->vocabularies);
    g_ptr_array_unref(load->documents);
    g_ptr_array_unref(load->declarations);
    g_hash_table_unref(load->table_sources);
    g_array_unref(load->declared);
    trigmap_diagnostics_free(load->diagnostics);
    trigmap_map_free(load->map);
    tm_arena_free(&load->arena);
    g_free(load);
}

static trigmap_map *load_map(const TmRequest *request, trigmap_diagnostics **diagnostics) {
    TmLoad *load = tm_load(request);
    trigmap_map *map = tm_error_count(load->diagnostics) ? NULL : g_steal_pointer(&load->map);
    if (diagnostics)
        *diagnostics = map ? NULL : g_steal_pointer(&load->diagnostics);
    tm_load_free(load);
    return map;
}

trigmap_map *trigmap_load_file(const char *path, const trigmap_load_options *options,
                               trigmap_diagnostics **diagnostics) {
    return load_map(&(TmRequest){.path = path, .options = options}, diagnostics);
}

trigmap_map *trigmap_load_memory(const char *path, const void *bytes, size_t size, const trigmap_load_options *options,
                                 trigmap_diagnostics **diagnostics) {
    /* No bytes are an empty file, and never a reason to read the path. */
    TmRequest request = {.path = path, .bytes = bytes ? bytes : "", .size = bytes ? size : 0, .options = options};
    return load_map(&request, diagnostics);
}
