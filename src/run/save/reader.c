/* Sets up the reading of a save, and clears it away. */
#include "run/save/reader.h"

#include "base/names.h"
#include "run/save/report.h"

TmReader tm_open_reader(TmWorld *world, const TmSaveText *text, bool carries, TmDiagnostics *errors) {
    /* A save may hold the work of many cascades. */
    world->budget.work = INT64_MAX;
    world->reports.quiet = true;
    return (TmReader){.world = world,
                      .outline = tm_outline(world->map),
                      .start = text->bytes,
                      .at = text->bytes + text->start,
                      .end = text->bytes + text->end,
                      .path = text->path,
                      .version = text->version,
                      .errors = errors,
                      .carries = carries,
                      .players = g_array_new(FALSE, FALSE, sizeof(TmPlayerRange)),
                      .text = g_string_new(NULL),
                      .texts = g_hash_table_new(NULL, NULL),
                      .groups = g_hash_table_new(NULL, NULL),
                      .watches = g_hash_table_new(NULL, NULL),
                      .callers = g_hash_table_new(NULL, NULL),
                      .callees = g_hash_table_new(NULL, NULL),
                      .regions = g_hash_table_new(g_int64_hash, g_int64_equal),
                      .dues = g_array_new(FALSE, FALSE, sizeof(TmDue)),
                      .pending_links = g_array_new(FALSE, FALSE, sizeof(TmPendingLink)),
                      .changed = g_array_new(FALSE, TRUE, sizeof(bool)),
                      .instances = g_ptr_array_new(),
                      .runs = g_ptr_array_new(),
                      .tables = tm_name_table_new(),
                      .old_names = g_hash_table_new(NULL, NULL),
                      .renamed = tm_name_table_new(),
                      .stale_watches = g_hash_table_new(NULL, NULL),
                      .moved_runs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                      .in_new_blocks = g_ptr_array_new(),
                      .movers = g_hash_table_new(NULL, NULL),
                      .ended = g_ptr_array_new(),
                      .nameless = g_array_new(FALSE, FALSE, sizeof(TmOldShapes)),
                      .notices_by_text = tm_name_table_new(),
                      .notices = g_ptr_array_new_with_free_func(tm_notice_free),
                      .resumption = tm_resumption_new()};
}

bool tm_close_reader(TmReader *reader) {
    reader->world->reports.quiet = false;
    if (!reader->failed)
        tm_report_notices(reader);
    GHashTable *const tables[] = {reader->texts,     reader->groups,  reader->watches,         reader->callers,
                                  reader->callees,   reader->regions, reader->notices_by_text, reader->tables,
                                  reader->old_names, reader->renamed, reader->stale_watches,   reader->moved_runs,
                                  reader->movers};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(reader->dues);
    g_array_unref(reader->pending_links);
    g_array_unref(reader->changed);
    g_ptr_array_unref(reader->instances);
    g_ptr_array_unref(reader->runs);
    g_array_unref(reader->nameless);
    g_ptr_array_unref(reader->in_new_blocks);
    g_ptr_array_unref(reader->ended);
    g_ptr_array_unref(reader->notices);
    g_string_free(reader->text, TRUE);
    g_array_unref(reader->players);
    tm_arena_free(&reader->arena);
    return !reader->failed;
}
