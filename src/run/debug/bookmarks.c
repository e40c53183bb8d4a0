/* Saves a replay on its way, and takes it back there. */
#include "run/debug/bookmarks.h"

#include "run/record/journal.h"
#include "run/record/recorder.h"
#include "run/record/replay.h"
#include "run/save/resume.h"

#include <string.h>

/* What the journal's table of aliases holds. */
typedef struct Alias {
    trigmap_unit handle;
    uint64_t number;
} Alias;

struct TmBookmark {
    trigmap_save *save;
    size_t unread, line; /* bytes of the recording, and lines that have been read */
    guint next_stop;
    trigmap_time agreed_at;
    GArray *mentions; /* of TmMention: those whose units have been made */
    GArray *aliases;
    uint64_t last_alias;
    GArray *held; /* of uint32_t: gone units that are in the save only because the recording names them later */
};

static void hold(TmWorld *world, const GArray *places, bool held) {
    for (guint i = 0; i < places->len; i++)
        tm_unit(world, g_array_index(places, uint32_t, i))->kept = held;
}

static void copy_journal(TmBookmark *bookmark, const TmJournal *journal) {
    GHashTableIter items;
    void *item = NULL;
    for (g_hash_table_iter_init(&items, journal->mentions); g_hash_table_iter_next(&items, &item, NULL);)
        if (((const TmMention *)item)->handle != 0)
            g_array_append_vals(bookmark->mentions, item, 1);
    for (g_hash_table_iter_init(&items, journal->aliases); g_hash_table_iter_next(&items, &item, NULL);)
        g_array_append_vals(bookmark->aliases, item, 1);
}

TmBookmark *tm_bookmark_new(trigmap_replay *replay) {
    TmWorld *world = replay->world;
    if (replay->state != TRIGMAP_REPLAY_GOING || world->pending.state)
        return NULL;
    TmBookmark *bookmark = g_new(TmBookmark, 1);
    *bookmark = (TmBookmark){.unread = (size_t)(replay->rest.end - replay->rest.at),
                             .line = world->journal->line,
                             .next_stop = replay->next_stop,
                             .agreed_at = replay->agreed_at,
                             .mentions = g_array_new(false, false, sizeof(TmMention)),
                             .aliases = g_array_new(false, false, sizeof(Alias)),
                             .last_alias = world->journal->last_alias,
                             .held = g_array_new(false, false, sizeof(uint32_t))};
    copy_journal(bookmark, world->journal);
    for (uint32_t place = 1; place < world->units.count; place++)
        if (!tm_is_alive(world, place) && !tm_unit(world, place)->kept && tm_replay_needs(world, place))
            g_array_append_val(bookmark->held, place);
    hold(world, bookmark->held, true);
    bookmark->save = trigmap_save_world(world, NULL, 0);
    hold(world, bookmark->held, false);
    if (!bookmark->save)
        g_clear_pointer(&bookmark, tm_bookmark_free);
    return bookmark;
}

void tm_bookmark_free(TmBookmark *bookmark) {
    trigmap_save_free(bookmark->save);
    g_array_unref(bookmark->mentions);
    g_array_unref(bookmark->aliases);
    g_array_unref(bookmark->held);
    g_free(bookmark);
}

size_t tm_bookmark_size(const TmBookmark *bookmark) {
    size_t size = 0;
    trigmap_save_bytes(bookmark->save, &size);
    return size + bookmark->mentions->len * sizeof(TmMention);
}

static void restore_journal(TmJournal *journal, TmJournal *old, const TmBookmark *bookmark) {
    GHashTableIter items;
    void *item = NULL;
    journal->mentions = g_steal_pointer(&old->mentions);
    for (g_hash_table_iter_init(&items, journal->mentions); g_hash_table_iter_next(&items, &item, NULL);)
        ((TmMention *)item)->handle = 0;
    for (guint i = 0; i < bookmark->mentions->len; i++) {
        const TmMention *mention = &g_array_index(bookmark->mentions, TmMention, i);
        tm_mention(journal, mention->key)->handle = mention->handle;
    }
    for (guint i = 0; i < bookmark->aliases->len; i++)
        g_hash_table_add(journal->aliases, g_memdup2(&g_array_index(bookmark->aliases, Alias, i), sizeof(Alias)));
    journal->last_alias = bookmark->last_alias;
    journal->line = bookmark->line;
}

bool tm_replay_return_to(trigmap_replay *replay, const TmBookmark *bookmark) {
    TmWorld *old = replay->world;
    trigmap_world_options options = {.size = sizeof options,
                                     .data = old->data,
                                     .limits = &old->limits,
                                     .on_error = old->reports.on_error,
                                     .error_context = old->reports.error_context,
                                     .host_reports_approaches = old->host_reports_approaches,
                                     .unindexed = old->unindexed};
    TmWorld *world = trigmap_world_restore(old->host, &options, bookmark->save, NULL);
    if (!world)
        return false;
    hold(world, bookmark->held, false);
    /* The recorded game went on with the orders and requests that it had, and wasn't asked for them again. */
    if (world->pending.state) {
        g_array_set_size(world->pending.state->orders, 0);
        g_array_set_size(world->pending.state->requests, 0);
    }
    world->reporting = true;
    tm_open_journal(world);
    restore_journal(world->journal, old->journal, bookmark);
    old->reporting = false;
    trigmap_world_free(old);

    replay->world = world;
    replay->rest.at = replay->rest.end - bookmark->unread;
    replay->next_stop = bookmark->next_stop;
    replay->agreed_at = bookmark->agreed_at;
    memset(replay->slice_agreed_at, 0, sizeof replay->slice_agreed_at);
    replay->state = TRIGMAP_REPLAY_GOING;
    trigmap_diagnostics_free(replay->report);
    replay->report = tm_diagnostics_new();
    return true;
}
