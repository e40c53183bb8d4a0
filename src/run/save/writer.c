/* Sets up a walk through a world, and clears it away. */
#include "run/save/writer.h"

#include "base/digest.h"

TmWriter tm_open_writer(TmWorld *world, GString *out) {
    return (TmWriter){.world = world,
                      .outline = tm_outline(world->map),
                      .out = out,
                      .digest = TM_DIGEST_START,
                      .reached = g_new0(bool, world->units.count),
                      .unwritten = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                      .ranks = g_hash_table_new(NULL, NULL),
                      .shared = g_hash_table_new(NULL, NULL),
                      .digests = g_array_new(FALSE, TRUE, sizeof(uint64_t)),
                      .watches = g_ptr_array_new()};
}

void tm_close_writer(TmWriter *writer) {
    g_free(writer->reached);
    g_array_unref(writer->unwritten);
    g_hash_table_unref(writer->ranks);
    g_hash_table_unref(writer->shared);
    g_array_unref(writer->digests);
    g_ptr_array_unref(writer->watches);
}
