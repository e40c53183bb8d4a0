/* Owns a timeline's samples of units, players and variables. */
#pragma once

#include "tools/view/timeline.h"

void tm_tracks_begin(TmTimeline *timeline);
void tm_tracks_end(TmTimeline *timeline);
/* A unit's place among the tracks, or -1 for none. Its state is looked at again after this advance. */
int tm_track_touch(TmTimeline *timeline, trigmap_world *world, trigmap_unit unit);
void tm_write_tracks(GString *out, const TmTimeline *timeline, TmKeptTexts *kept);
