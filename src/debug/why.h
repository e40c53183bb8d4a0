/* Owns the report of --why: a verdict on each event that reaches some triggers, and a summary. It lasts through the
 * worlds of one game, as it is saved and reloaded. */
#pragma once

#include "trigmap.h"

typedef struct TmWhy TmWhy;
typedef void (*TmWhyLineFn)(void *context, trigmap_id trigger, trigmap_time time, const char *line);

/* For `count` triggers. Of players' behaviors it tells only for the named players, unless that is NULL. It borrows the
 * names, which end with NULL. */
TmWhy *tm_why_new(size_t count, const char *const *players, TmWhyLineFn print, void *context);
/* Makes room for one more trigger. Call it while no world is attached. */
void tm_why_grow(TmWhy *why);
/* NULL is fine. */
void tm_why_free(TmWhy *why);

/* Follows a world that has a trace, until it is detached. The ids are those triggers' in this world's map, always in
 * the same order, with 0 for one that it lacks. */
void tm_why_attach(TmWhy *why, trigmap_world *world, const trigmap_id *triggers);
void tm_why_detach(TmWhy *why);
/* Prints each trigger's totals, and what its runs still wait for. */
void tm_why_summarize(TmWhy *why);
/* The same for one of them, by its place among the ids. */
void tm_why_summarize_one(TmWhy *why, size_t place);
