/* Owns the choice of the lines that fit in a page. */
#pragma once

#include "tools/view/history.h"

/* Whether the line is of a trigger, unit or player whose lines are all to be kept. */
bool tm_is_kept(const TmTimeline *timeline, const TmLine *line);
/* Returns a flag for each TmLine, which the caller frees. It appends to `cut_units` each unit that loses some of what
 * happened to it, as its track and the number of lines in turn. */
bool *tm_choose_lines(const TmTimeline *timeline, const GArray *lines, json_t *cut_units);
