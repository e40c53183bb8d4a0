/* Owns a timeline's trace, and chooses the lines that fit in a page. */
#pragma once

#include "tools/view/timeline.h"

void tm_history_begin(TmTimeline *timeline);
void tm_write_history(GString *out, const TmTimeline *timeline, TmKeptTexts *kept);
