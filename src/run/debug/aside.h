/* Owns walking a debugger's own graphs in a world: to read it without leaving a sign, or to set something. */
#pragma once

#include "run/debug/stacks.h"

/* A graph that isn't one of the map's, and where it is to be walked. */
typedef struct TmAside {
    const TmProgram *program; /* the map's, with the graph's constants and pure functions after its own */
    const TmGraph *graph;
    uint32_t start;
    const TmSlot *params;
    struct TmInstance *instance; /* or NULL */
    const TmType *type;          /* of the result */
} TmAside;

/* A result, which must be cleared before the world goes on or the graph is freed. All zeros is none. */
typedef struct TmAsideValue {
    const TmType *type;
    TmSlot *slots;
    trigmap_world *world;
    struct TmObject *newest, *older; /* what it made lies between these in the heap */
} TmAsideValue;

/* These give NULL, or else the message of a run error, which the caller frees and the world doesn't hear of. */

/* The random numbers and the budget are left as they were. */
char *tm_aside_evaluate(trigmap_world *world, const TmAside *aside, TmAsideValue *value);
/* For a graph that assigns, during an advance. The frame is the one that it takes its variables from, or NULL. Its
 * result is stored in `to`, unless that is NULL. */
char *tm_aside_assign(trigmap_world *world, const TmAside *aside, const TmFrameView *frame, TmSlot *to);
/* Copies a value so that all its parts are the world's. */
char *tm_aside_adopt(const TmAsideValue *value, TmSlot *to);
/* Sets a variable of the map, or a field of the holder, as the host would: at the next advance. */
char *tm_aside_command(const TmAsideValue *value, const TmVariable *variable, int64_t holder);

void tm_aside_value_clear(TmAsideValue *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmAsideValue, tm_aside_value_clear)

/* Whether a change would be made inside a cascade, and no recording would miss it. */
bool tm_debug_can_assign(const trigmap_world *world);
