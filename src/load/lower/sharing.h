/* Which lists and groups are only read, so that they need no copy of their own. */
#pragma once

#include "load/lower/builder.h"

/* Finds the types of the lists that are searched or borrowed. A world may remember such a list, so it must be told
 * when an element is set; other lists are spared that. It needs the observed variables. */
void tm_find_cached_lists(TmLowering *all);
/* Whether a parameter or local may share its copy with others. */
bool tm_is_borrowed(const TmLowering *all, const TmVariable *variable);
/* For each way out of an action or trigger. */
void tm_lower_leaving(TmGraphBuilder *builder, bool is_end);
/* Whether a <for_each> can go through the list itself: it never waits, and changes the list only on its way out. */
bool tm_loops_in_place(const TmLowering *all, const TmStmt *loop);
