/* Marks the watches on a position when its slack is used up. */
#include "run/store/slack.h"

#include "run/store/links.h"

void tm_invalidate_position(TmWorld *world, int64_t unit) {
    TmKey key = tm_key(TM_ON_UNIT, (uint64_t)unit, TM_UNIT_XY);
    /* Each marked watch will limit the slack again, but a view may keep what it has read. */
    tm_unit(world, unit)->slack = tm_index_first(&world->views.index, key) == NULL ? TM_MOST_SLACK : TM_NO_SLACK;
    tm_invalidate(world, key);
}

void tm_take_slack_away(TmWorld *world, const TmSubscription *watch) {
    g_autoptr(GArray) reads = tm_watch_reads(world, watch);
    for (guint i = 0; i < reads->len; i++)
        if (g_array_index(reads, TmKey, i).topic == tm_key(TM_ON_UNIT, 0, TM_UNIT_XY).topic)
            tm_unit(world, (int64_t)g_array_index(reads, TmKey, i).object)->slack = TM_NO_SLACK;
}
