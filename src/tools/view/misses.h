/* Owns a timeline's near misses: each time that a trigger might have started and didn't, with the reason. */
#pragma once

#include "tools/view/timeline.h"

TmMisses *tm_misses_new(TmTimeline *timeline);
void tm_misses_free(TmMisses *misses);
/* Follows every trigger of a world, until it is detached. */
void tm_misses_attach(TmMisses *misses, trigmap_world *world);
/* Notes, for each trigger that never started, what else is known of why. Call it before the world is freed. */
void tm_misses_detach(TmMisses *misses);
/* Some unit or player has this behavior. */
void tm_misses_note_behavior(TmMisses *misses, const TmBehavior *behavior);
void tm_write_verdicts(GString *out, const TmMisses *misses, TmTexts *page_texts);
