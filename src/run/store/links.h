/* Links: entries of the index that say who depends on what. A watch's links, with its own reads, are what its last test
 * read. */
#pragma once

#include "run/store/own-reads.h"
#include "run/store/slack.h"
#include "run/store/views.h"

/* Like tm_index_add() and tm_index_remove(), but the key's object learns that something depends on it. */
bool tm_link(TmWorld *world, TmKey key, void *owner, TmLink **chain);
void tm_unlink(TmWorld *world, TmLink **chain);

static inline void tm_unlink_all(TmWorld *world, TmLink **chain) {
    while (*chain != NULL)
        tm_unlink(world, chain);
}

/* For a key of TM_GIVER_OF_ORDER or TM_GIVER_OF_MODIFIER. */
static inline uint8_t tm_given_bit(TmTopic topic, unsigned lifetime) {
    return (uint8_t)(1U << (2 * lifetime + (topic == TM_GIVER_OF_ORDER)));
}

/* Removes the owner's links with this key. The first links of its chain may move. */
void tm_unlink_owner(TmWorld *world, TmKey key, const void *owner, TmLink **chain);
/* For one who depends on a change without a link in the world's index: has that change reported all the same. */
void tm_begin_observing(TmWorld *world, TmKey key);
void tm_end_observing(TmWorld *world, TmKey key);
/* The keys of all that the watch's last test read, as an array of TmKey for the caller to free. */
GArray *tm_watch_reads(const TmWorld *world, const TmSubscription *watch);

/* Most tests of a watch read just what the last one did. Between these two, such reads keep their links, which stay in
 * the index meanwhile. So the test mustn't call the host, whose changes would be heard through links not yet read. */
void tm_begin_rereading(TmWorld *world, TmSubscription *watch);
static inline void tm_end_rereading(TmWorld *world) {
    if (world->unread != NULL)
        tm_unlink_all(world, &world->unread);
}
void tm_link_read(TmWorld *world, TmKey key, TmSubscription *watch);

static inline TmSubscription *tm_tracking_watch(const TmWorld *world) {
    return world->active != NULL ? world->active->tracking : NULL;
}

/* If a watch is being tested, notes that it read this. */
TM_INLINE void tm_track_read(TmWorld *world, TmKey key) {
    TmSubscription *watch = tm_tracking_watch(world);
    if (watch == NULL || watch->cancelled)
        return;
    if (G_UNLIKELY(world->views.member != NULL))
        tm_view_read(world, key);
    else if (!tm_note_own_read(world, key))
        tm_link_read(world, key, watch);
}

static inline void tm_track_unit_read(TmWorld *world, int64_t unit, uint32_t slot) {
    if (unit == 0 || tm_tracking_watch(world) == NULL)
        return;
    if (slot == TM_UNIT_XY) {
        tm_unit(world, unit)->slack = TM_NO_SLACK;
        tm_tracking_watch(world)->reads_places = true;
    }
    tm_track_read(world, tm_key(TM_ON_UNIT, (uint64_t)unit, slot));
}

static inline void tm_track_region_read(TmWorld *world, const TmRegion *region) {
    if (tm_tracking_watch(world) != NULL)
        tm_tracking_watch(world)->reads_places = true;
    tm_track_read(world, tm_key_at(TM_ON_REGION, region, 0));
}

/* Whether a watch is being tested that has no poll. One that has leaves to its poll what is costly to watch. */
static inline bool tm_tracks_all(const TmWorld *world) {
    const TmSubscription *watch = tm_tracking_watch(world);
    return watch != NULL && !watch->plan->is_polled;
}

/* Of the answers of a game's function about one unit or player, or with 0 about anything. */
static inline TmKey tm_function_key(uint32_t function, int64_t about, bool is_player) {
    return tm_key(TM_ON_FUNCTION, (uint64_t)about, (uint64_t)function * 2 + (is_player && about != 0));
}
