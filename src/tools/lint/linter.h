/* What the rules share. Each rule warns only of what it is sure of, and stays silent where it can't tell. */
#pragma once

#include "base/diagnostics.h"
#include "base/names.h"
#include "model/walk.h"
#include "tools/lint/host-use.h"

#include <string.h>

/* What an action may do, with all that it holds and calls. */
enum {
    TM_MAY_WAIT = 1,
    TM_MAY_END_RUN = 2, /* its own run, or the game */
    TM_MAY_RETURN = 4,
    TM_MAY_BREAK = 8, /* out of a loop round it */
    TM_MAY_CONTINUE = 16,
    TM_MAY_ASSIGN = 32,
    TM_MAY_CHANGE_WORLD = 64, /* at once, in a way that no <set> of a variable shows */
    TM_MAY_LEAVE = TM_MAY_END_RUN | TM_MAY_RETURN | TM_MAY_BREAK
};

enum { TM_MANY_PLAYERS = -1 };

/* What the whole map does with one declaration. A behavior's part shares this with its heirs' parts of that name. */
typedef struct TmUsage {
    uint32_t reads;  /* of a variable */
    uint32_t fills;  /* of a variable: actions that put something into it; of a tag: unit types that have it */
    uint32_t causes; /* of a trigger, timer, phase, button or event: mentions that may set it off */
    uint32_t listeners;
    TmSpan first_read;
    bool gets_enabled, gets_disabled;
    bool varies;         /* of a behavior's variable: an action changes it, or an heir declares it anew */
    unsigned does;       /* of an action of the map: TM_MAY_ flags */
    const void *orderer; /* of a placed unit, a variable or a behavior's `self`: what replaces its orders */
    bool has_orderers;   /* more than one trigger or action does */
    int64_t player;      /* of a behavior or a button: the one that it is given to by name, 0, or TM_MANY_PLAYERS */
    GSList *givers;      /* of those: the TmUsage of each behavior that gives it to its own `self` */
    GSList *starters;    /* the same as `callers`, for calls that don't wait */
    GSList *callers;     /* of an action of the map: the TmUsage of each one that calls it */
} TmUsage;

typedef struct TmLinter {
    const TmMap *map;
    const TmSource *own_file;
    const struct TmTranslations *translations;
    TmDiagnostics *diagnostics;
    TmArena arena;
    TmArena scratch;                     /* emptied after each trigger and routine */
    GString *key;                        /* where one is put together */
    TmUsage **usages[TM_CATEGORY_COUNT]; /* by id - 1 */
    GHashTable *local_usages;            /* by declaration, of those without an id */
    struct TmDigraph *phase_graph;       /* from the map to phases, to their triggers, to the phases that those name */
    bool hears_any_region;               /* a unit_enters or unit_leaves names no region */
    bool changes_types;                  /* the map sets some unit's `type` */
    bool revives;                        /* the map has a <revive> */
    bool ends_game;                      /* the map has an <end_game> */
    /* What some rules keep from their beginning to their end. */
    struct TmLoops *loops;
    struct TmSuspiciousValues *suspicious;
    struct TmTerrainCheck *ground; /* NULL without a terrain */
    GPtrArray *set_languages;      /* the constants that actions give to a player's `language` */
    GHashTable *endings;           /* what endings.c has worked out of each action */
    GHashTable *beating;           /* the actions that heartbeats.c has looked into, and what it has reported */
    /* What tm_lint_walk() is in; NULL outside. */
    const TmTrigger *trigger;
    const TmRoutine *routine;
} TmLinter;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments make a declaration. */
#define TM_EACH_DECL(type, name, linter, category)                                                   \
    for (const type *name, *const *name##_at = (const type *const *)tm_lint_decls(linter, category); \
         (name = *name##_at) != NULL; name##_at++)
#define TM_EACH(type, name, first) for (const type *name = (first); name != NULL; name = name->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* == Reading the model: linter.c == */

/* The map's own declarations of a category, ended by NULL. */
const void *tm_lint_decls(TmLinter *linter, trigmap_category category);
/* Visits every tree of the map. `finish`, unless it is NULL, is called at the end of each trigger and routine. */
void tm_lint_walk(TmLinter *linter, const TmWalk *walk, void (*finish)(TmLinter *linter));

/* Whether it is the built-in of one of these names. */
#define TM_IS_BUILT_IN(decl, ...) tm_is_built_in(decl, (const char *const[]){__VA_ARGS__, NULL})
#define TM_IS_CALL_OF(expr, ...) ((expr)->kind == TM_EXPR_ENTRY_CALL && TM_IS_BUILT_IN((expr)->decl, __VA_ARGS__))

static inline bool tm_is_built_in(const TmDecl *decl, const char *const *names) {
    return decl->origin == TRIGMAP_BUILT_IN && tm_name_among(decl->name, names);
}

static inline bool tm_is_always_true(const TmExpr *test) {
    return test->constant != NULL && test->constant->i != 0;
}

/* The part of a behavior's ancestor that this one comes from, or else the declaration itself. */
static inline const TmDecl *tm_original_of(const TmDecl *decl) {
    while (decl->base != NULL && decl->category != TRIGMAP_BEHAVIORS)
        decl = decl->base;
    return decl;
}

/* The behavior that the walk is in, or NULL. */
static inline const TmBehavior *tm_lint_behavior(const TmLinter *linter) {
    return linter->trigger != NULL   ? linter->trigger->behavior
           : linter->routine != NULL ? linter->routine->behavior
                                     : NULL;
}

/* Whether a <call> keeps its caller until the action is over. */
static inline bool tm_is_plain_call(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_CALL && tm_is_always_true(tm_stmt_arg(stmt, "wait"));
}

/* Whether an order goes on until it is cancelled. */
bool tm_lasts_for_ever(const TmStmt *order);
/* Whether it names `self`, or a part of the behavior or a local that may come from that. */
bool tm_is_about_self(const TmExpr *expr);
/* Whether some action of the map sets this built-in field of units. */
bool tm_sets_unit_field(const TmLinter *linter, const char *name);
/* Whether the argument is this option of its preset. */
bool tm_argument_is(const TmStmt *stmt, const char *param, const char *option);
const char *tm_filtered_param(const TmListener *listener, const TmFilter *filter);
/* Whether each filter on a parameter, and there is one, narrows it without being worked out as a predicate. */
bool tm_is_narrowed(const TmListener *listener, uint32_t param);

/* The trigger, timer, phase, button, tag, unit type or placed unit that a constant is, or NULL. */
const TmDecl *tm_decl_named(const TmLinter *linter, const TmExpr *expr);
/* For `event.unit`, "unit"; else NULL. */
const char *tm_event_param(const TmExpr *expr);
/* Whether the whole value is the `i` of one slot. */
bool tm_is_scalar(const TmType *type);
/* The expression that names the variable which a place is, or is a part of; NULL for a unit's or player's field. */
const TmExpr *tm_place_root(const TmExpr *place);
/* A text that is equal for expressions that have one value at one moment; NULL if it may differ even then. That of
 * `event.unit` is just that, and a field's is its holder's, a dot and its name. Keys lie in the scratch arena. */
const char *tm_expr_key(TmLinter *linter, const TmExpr *expr);
/* NULL if the holder's key is. */
const char *tm_field_key(TmLinter *linter, const char *holder, const char *field);

/* A table by key, in the scratch arena. NULL is an empty one. Most hold a key or two, for which a GHashTable costs more
 * to make than the rule does to run. */
typedef struct TmKeyTable TmKeyTable;
/* Where the key's value is kept; it is NULL at first. */
const void **tm_key_table_slot(TmLinter *linter, TmKeyTable **table, const char *key);

/* The source's words, or "..." if they are many. */
const char *tm_lint_quote(TmLinter *linter, TmSpan span);
/* The name in a start tag. */
TmSpan tm_tag_name(TmSpan tag);
/* "the trigger 'greet'", or "this trigger". */
const char *tm_trigger_title(TmLinter *linter, const TmTrigger *trigger);

/* == What the map does with each name: usage.c == */

void tm_count_usage(TmLinter *linter);
TmUsage *tm_usage(TmLinter *linter, const TmDecl *decl);
/* Whether a trigger or action other than the one that the walk is in replaces the orders of the unit of this name. */
bool tm_is_ordered_elsewhere(TmLinter *linter, const TmExpr *unit);
/* The only player that the map gives a behavior or shows a button to; 0 if there may be others. */
int64_t tm_only_player(TmLinter *linter, const TmDecl *decl);
/* Ends a help line with how to say so, if the host can reach the declaration. */
void tm_help_or_host(TmDiagnostic *warning, const char *help, const TmDecl *decl, const char *host_verb);
/* Whether it is worth saying, at this place, that nothing uses or causes the declaration. */
bool tm_should_report_unused(const TmLinter *linter, const TmDecl *decl, TmSpan place);

/* == What actions may do: effects.c == */

/* Follows what each action of the map does up to its callers, which tm_count_usage() has found. */
void tm_propagate_action_effects(TmLinter *linter);
/* These look at all that is inside, so rules that ask at each level cost the map's size times its limit on nesting. */
unsigned tm_stmt_does(TmLinter *linter, const TmStmt *stmt);
unsigned tm_block_does(TmLinter *linter, const TmStmt *block);
/* Whether the block itself changes a variable that the expression names. */
bool tm_block_changes(const TmStmt *block, const TmExpr *expr);

/* == The rules: each file's parts, which warnings.c calls from one walk == */

void tm_warn_of_unused(TmLinter *linter);
void tm_warn_of_unused_locals(TmLinter *linter, const TmVariables *locals);
void tm_warn_of_unused_local(TmLinter *linter, const TmStmt *stmt);

void tm_warn_of_uncaused_trigger(TmLinter *linter, const TmTrigger *trigger);
void tm_warn_of_uncaused_wait(TmLinter *linter, const TmStmt *stmt);
void tm_warn_of_uncaused_phases(TmLinter *linter);

void tm_warn_of_contradictory_trigger(TmLinter *linter, const TmTrigger *trigger);
void tm_warn_of_contradictory_action(TmLinter *linter, const TmStmt *stmt);

void tm_warn_of_flow(TmLinter *linter, const TmStmt *block);

void tm_warn_of_actions_after_end(TmLinter *linter, const TmStmt *actions);

void tm_begin_event_loops(TmLinter *linter);
void tm_add_to_event_loops(TmLinter *linter, const TmTrigger *trigger);
void tm_end_event_loops(TmLinter *linter);

void tm_warn_of_replaced_orders(TmLinter *linter, const TmStmt *block);
void tm_warn_of_waits_for_endless_orders(TmLinter *linter, const TmStmt *block);
void tm_warn_of_repeated_orders(TmLinter *linter, const TmTrigger *trigger);

void tm_warn_of_stacking_modifiers(TmLinter *linter, const TmTrigger *trigger);

void tm_warn_of_costly_trigger(TmLinter *linter, const TmTrigger *trigger);
void tm_warn_of_costly_action(TmLinter *linter, const TmStmt *stmt);

void tm_warn_of_heartbeats(TmLinter *linter, const TmTrigger *trigger);

/* For a trigger's events, and those of a wait. */
void tm_warn_of_untied_events(TmLinter *linter, const TmListener *listeners);

void tm_warn_of_languages(TmLinter *linter);

void tm_begin_suspicious_values(TmLinter *linter);
void tm_warn_of_suspicious_value(TmLinter *linter, const TmExpr *expr);
void tm_end_suspicious_values(TmLinter *linter);

void tm_begin_ground(TmLinter *linter);
void tm_warn_of_ground(TmLinter *linter, const TmStmt *stmt);
void tm_end_ground(TmLinter *linter);
