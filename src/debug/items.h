/* Owns a world's state as a tree of named items, for an editor's panes and for a host.
 *
 * A branch says how to find its items again, and points to nothing in the world. So it may be kept while the world goes
 * on, and then has the items of that later time, or none. */
#pragma once

#include "debug/formula.h"

typedef enum TmBranchKind {
    TM_LEAF,
    TM_BRANCH_VALUE, /* the parts of what `expression` gives */
    /* Of a frame: */
    TM_BRANCH_EVENT,
    TM_BRANCH_LOCALS,
    TM_BRANCH_SELF,
    /* Of the world: */
    TM_BRANCH_WORLD,
    TM_BRANCH_TIMERS,
    /* Of the unit or player that `expression` gives, or without one of the world: */
    TM_BRANCH_BEHAVIOR,
    TM_BRANCH_TRIGGERS,
    TM_BRANCH_RUNS,
    TM_BRANCH_MODIFIERS,
    TM_BRANCH_ORDERS,
    TM_BRANCH_OBJECTIVES
} TmBranchKind;

typedef struct TmBranch {
    TmBranchKind kind;
    const char *expression;
    bool needs_frame;
    bool is_list; /* its items are numbered, and not named */
    const TmBehavior *behavior;
} TmBranch;

typedef struct TmItem {
    const char *name, *text;
    const TmType *type; /* with its value; NULL for a heading or a remark */
    const TmSlot *value;
    const char *expression; /* that gives it; or NULL */
    bool needs_frame;       /* the expression does */
    bool can_be_set;
    TmBranch branch;
    size_t length; /* of a list */
} TmItem;

/* The item and its texts last until it returns. */
typedef void (*TmItemFn)(void *context, const TmItem *item);

typedef struct TmItemRange {
    size_t start, count;
} TmItemRange;

#define TM_ALL_ITEMS ((TmItemRange){0, SIZE_MAX})

/* The frame may be NULL, and then a branch that needs one has no items. */
void tm_visit_items(TmInspector *inspector, const TmFrameView *frame, const TmBranch *branch, TmItemRange range,
                    TmItemFn visit, void *context);
/* Visits the one item that an expression comes to. Else it returns what went wrong, for the caller to free. */
char *tm_visit_expression(TmInspector *inspector, const TmFrameView *frame, const char *expression, TmItemFn visit,
                          void *context);
/* Appends "trigger of holder: waits in ...", or only the first half for a run that doesn't wait. */
void tm_word_run(GString *out, trigmap_world *world, TmRunRef run);
