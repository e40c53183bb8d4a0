/* Visiting every part of a typed tree, in the order of the source. */
#pragma once

#include "model/map.h"

/* Any of the functions may be NULL. Each is called before the parts inside its node are visited. Calls aren't followed
 * into the routines that they name. */
typedef struct TmWalk {
    void *context;
    void (*statement)(void *context, const TmStmt *stmt);
    void (*listener)(void *context, const TmListener *listener);
    void (*expression)(void *context, const TmExpr *expr);
} TmWalk;

/* NULL is fine. */
void tm_walk_expr(const TmWalk *walk, const TmExpr *expr);
void tm_walk_block(const TmWalk *walk, const TmStmt *block);
void tm_walk_values(const TmWalk *walk, const TmVariables *variables);
void tm_walk_trigger(const TmWalk *walk, const TmTrigger *trigger);
void tm_walk_routine(const TmWalk *walk, const TmRoutine *routine);
