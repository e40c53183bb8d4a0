/* Owns a user's expressions: which names they may use, working them out in a world, and setting what they name.
 *
 * Beside the map's own names, one may name a unit as the trace does, `wolf#12`; a player whom the host has added; and
 * any player by its id, `player#3`. */
#pragma once

#include "debug/compile.h"
#include "run/debug/aside.h"

/* A world that is being looked at. */
typedef struct TmInspector {
    trigmap_world *world;
    TmSymbols *symbols; /* made when first needed */
    const TmTick *tick; /* that the world is in, or NULL */
    bool may_ask_host;  /* its functions are known to change nothing */
    unsigned worlds;    /* how many it has had */
    bool lacked_name;   /* the last formula that was checked had an unknown name */
} TmInspector;

/* Formulas don't outlast a change of the map. NULL frees what it holds. */
void tm_inspector_set_world(TmInspector *inspector, trigmap_world *world);

/* A text, with a graph for each place where it has been worked out. */
typedef struct TmFormula TmFormula;

TmFormula *tm_formula_new(const char *text);
/* NULL is fine. */
void tm_formula_free(TmFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmFormula, tm_formula_free)

/* Below, a frame may be NULL for the world's own scope. A `char *` that is returned is NULL, or else tells what went
 * wrong, and the caller frees it. */

/* Whether it is right there. The frame needs no world. It stores the type. */
char *tm_formula_check(TmFormula *formula, TmInspector *inspector, const TmFrameView *frame, const TmType **type);
/* Changes nothing. The value must be cleared either way, and before the formula is freed. */
char *tm_formula_evaluate(TmFormula *formula, TmInspector *inspector, const TmFrameView *frame, TmAsideValue *value);
/* Whether the last evaluation named a unit or a player that wasn't there, and so took it as none. */
bool tm_formula_lacked_holder(const TmFormula *formula);

/* Sets a place to the value of an expression. Outside an advance, and in a world that is being recorded, that is done
 * by one of the host's commands, which waits for the next advance. */
char *tm_assign_formula(TmInspector *inspector, const TmFrameView *frame, const char *place, const char *value,
                        bool *waits);

/* Whether the name that an expression starts with means something of the frame's own there, or of its behavior's. */
bool tm_frame_has_name(TmInspector *inspector, const TmFrameView *frame, const char *expression);
/* See tm_snippet_completions(). */
GArray *tm_formula_completions(TmInspector *inspector, const TmFrameView *frame, const char *text, TmArena *arena);
/* An expression for a TM_UNIT or a TM_PLAYER that holds in the world's own scope. It is in the arena. */
const char *tm_holder_expression(TmInspector *inspector, TmArena *arena, TmKind kind, int64_t holder);
