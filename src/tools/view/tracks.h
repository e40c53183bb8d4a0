/* Owns a timeline's samples of units, players and variables. */
#pragma once

#include "tools/view/timeline.h"

TmTracks *tm_tracks_new(const TmMap *map);
void tm_tracks_free(TmTracks *tracks);
/* A unit's place among the tracks, or -1 for none. It is looked at again after this advance. */
int tm_track_touch(TmTimeline *timeline, trigmap_world *world, trigmap_unit unit);
/* The same for a player, who may be 0. */
void tm_track_touch_player(TmTimeline *timeline, trigmap_world *world, trigmap_id player);
/* The track of a unit as a map's values hold it, or -1. */
int tm_track_of_holder(const TmTimeline *timeline, int64_t unit);
size_t tm_track_count(const TmTimeline *timeline);
/* Whether it is to lose no line. They take -1 and 0 for none. */
bool tm_track_is_kept(const TmTimeline *timeline, int track);
bool tm_player_is_kept(const TmTimeline *timeline, trigmap_id player);
void tm_write_tracks(GString *out, const TmTimeline *timeline, TmTexts *page_texts);
