/* A map's expressions and actions as typed trees, with their places in the source. Graphs are built from them, and the
 * warnings and the viewer read them. A world reads them only to find graphs and to explain itself. */
#pragma once

#include "model/decl.h"
#include "model/statements.h"

/* Every conversion is explicit, so an operand has exactly the type that its place wants. */
typedef enum TmExprKind {
    TM_EXPR_BROKEN,
    TM_EXPR_LITERAL,  /* a number, text, option, `none`, or a declared thing; decl is set if it names one */
    TM_EXPR_VARIABLE, /* variable: a global, constant, local, or a variable of the behavior that this stands in */
    TM_EXPR_SELF,
    TM_EXPR_NOW,
    TM_EXPR_FIELD,          /* args[0].variable, of a unit, unit type, player or record */
    TM_EXPR_COORDINATE,     /* args[0].x, .y or .z, with op 0, 1 or 2 */
    TM_EXPR_BEHAVIOR_FIELD, /* args[0].behavior.variable, of a unit or player; .phase if variable is NULL */
    TM_EXPR_INDEX,          /* args[0][args[1]], of a list, group or set by an int, or of a table by its preset */
    TM_EXPR_NEGATE,
    TM_EXPR_NOT,
    TM_EXPR_AND,
    TM_EXPR_OR,
    /* op is a TmArithmetic. The operands have one type, or else one is a duration and the other an int or a real. */
    TM_EXPR_ARITHMETIC,
    /* op is a TmComparison. The operands have one type. Only numbers, durations and presets have an order. */
    TM_EXPR_COMPARE,
    /* args[0] in args[1]. Either args[1] is a list of args[0]'s type, or args[0] is a unit and args[1] something that
     * a unit can match, or a list of such things, or args[0] is a point and args[1] a region. */
    TM_EXPR_IN,
    TM_EXPR_IF,       /* if(args[0], args[1], args[2]) */
    TM_EXPR_WHERE,    /* args[0] where args[1], with variable as `it` */
    TM_EXPR_LIST,     /* a list of its args; a table has one for each option, in the preset's order */
    TM_EXPR_RECORD,   /* one arg for each field */
    TM_EXPR_TEMPLATE, /* its args, of any types, written one after the other */
    /* args[0] as this type: int to real; unit to point; path to point[]; int to an id type and back; a unit to a group
     * and a player to a set (none gives an empty one); or a list, group or set to another whose elements convert. */
    TM_EXPR_CONVERT,
    /* These have one arg for each parameter. Where a default is taken, the arg is that parameter's own value. */
    TM_EXPR_ENTRY_CALL,   /* entry: a function, or in <raise> an event */
    TM_EXPR_ROUTINE_CALL, /* routine: a function or text, or in <call> an action */
    TM_EXPR_BEHAVIOR_CALL /* behavior: in <behave> and <attach> */
} TmExprKind;

typedef enum TmArithmetic { TM_PLUS, TM_MINUS, TM_TIMES, TM_DIVIDED, TM_MODULO } TmArithmetic;
typedef enum TmComparison { TM_EQ, TM_NE, TM_LT, TM_LE, TM_GT, TM_GE } TmComparison;

/* What working out an expression may do, in any of its parts or the functions that it calls. */
enum {
    TM_DRAWS_RANDOM = 1,
    TM_ASKS_HOST = 2,
    TM_UNWATCHABLE = 4,  /* it reads something that marks no watch, as a random number does */
    TM_READS_WORLD = 8,  /* anything that can differ between worlds or moments; the others imply this */
    TM_READS_CROWD = 16, /* it can be watched, but among many who move a poll is cheaper */
    TM_READS_CLOCK = 32  /* it compares the time left on a timer, so a watch of it sets an alarm */
};

struct TmExpr {
    uint8_t kind; /* a TmExprKind */
    uint8_t op;   /* also the TmPluralRule of a call of plural() */
    uint8_t effects;
    uint32_t arg_count;
    TmExpr **args;
    const TmType *type;     /* NULL for the call of an action, event or behavior */
    const TmSlot *constant; /* its value, if the loader could work that out; its parts stay as written */
    TmSpan span;
    union {
        const TmDecl *decl;
        TmVariable *variable;
        const TmEntry *entry;
        TmRoutine *routine;
    };
    union {
        const TmBehavior *behavior;
        TmVariable *member; /* only in an entry's call: the `it` of lowest, sum and the like, else NULL */
    };
};

static inline bool tm_expr_is_call(const TmExpr *expr) {
    return expr->kind == TM_EXPR_ENTRY_CALL || expr->kind == TM_EXPR_ROUTINE_CALL ||
           expr->kind == TM_EXPR_BEHAVIOR_CALL;
}

/* Whether it calls the built-in function with this native name. */
bool tm_expr_calls(const TmExpr *expr, const char *native);
/* Whether the variable occurs in it. */
bool tm_expr_reads(const TmExpr *expr, const TmVariable *variable);

typedef enum TmFilterKind { TM_BY_PRESET, TM_BY_VALUE, TM_BY_VARIABLE, TM_BY_FUNCTION } TmFilterKind;

/* One way for a parameter to match. The parameter matches the value as in TM_EXPR_IN, or else equals it. */
typedef struct TmFilter {
    TmFilterKind kind;
    uint32_t param; /* its place in the listener's params */
    /* A constant, TM_EXPR_SELF or TM_EXPR_VARIABLE, unless it is by function. NULL for `any`. A variable may be an
     * int where the parameter is a real. */
    TmExpr *value;
    bool is_predicate; /* a function that gives a bool */
    bool is_stance;    /* `enemy` or `ally`: its value is that option of `stance` */
    TmSpan span;
    struct TmFilter *also; /* the next of those that must match with it, on the same parameter */
    struct TmFilter *next; /* the listener's next filter; they are sorted by parameter */
    uint32_t start;        /* set with the graph: the node where a function's value is worked out */
} TmFilter;

/* Of a filter and those that must match with it, the first that is `enemy` or `ally`; or NULL. */
static inline const TmFilter *tm_stance_filter(const TmFilter *filter) {
    while (filter != NULL && !filter->is_stance)
        filter = filter->also;
    return filter;
}

/* A frame variable that takes the event parameter of the same name. There is one for each parameter that is read. */
typedef struct TmCapture {
    const char *param;
    TmVariable *variable; /* named "event.unit", or "hit.unit" after <wait_for_event name="hit"> */
    struct TmCapture *next;
} TmCapture;

/* One event that a trigger or a <wait_for_event> listens for. <raised event="x"> listens for x itself. */
typedef struct TmListener {
    const TmEntry *event;
    TmVariables params; /* the event's own, except that value_changes has its value's type here */
    TmExpr **settings;  /* one for each of the event's settings; NULL where an optional one is left out */
    TmFilter *filters;
    TmCapture *captures; /* for its function filters */
    TmSpan span;
    struct TmListener *next;
    const struct TmPlan *plan; /* set with the graph */
} TmListener;

/* These give NULL if there is none: a setting, and the one that is watched. */
const TmExpr *tm_listener_setting(const TmListener *listener, const char *name);
const TmExpr *tm_listener_test(const TmListener *listener);

/* A statement has one arg for each parameter of its entry in the vocabulary, in that order. An arg is NULL if it is
 * optional and left out, or if its parameter is a `name`. For an `each` parameter it is one unit or player, or a
 * group, set or list of them; left out, a unit is `self` and players are NULL, for all. */
struct TmStmt {
    TmStmtKind kind;
    unsigned own_traits; /* beside those of its kind: an <order> may wait, and so does an action that answers */
    const TmEntry *entry;
    TmExpr **args;
    TmExpr *into, *timeout; /* of an action that answers; or NULL. A <variable> has itself as `into`. */
    TmSpan span;            /* the start tag */
    TmVariable *local;
    const char *label;
    TmStmt *body;
    TmStmt *clauses;
    TmListener *listeners;
    TmCapture *captures;
    TmStmt *next;
};

/* Whether it has any of these traits from model/statements.h. */
static inline bool tm_stmt_has(const TmStmt *stmt, unsigned traits) {
    return ((tm_stmt_traits(stmt->kind) | stmt->own_traits) & traits) != 0;
}

/* These give NULL if there is none: the arg for a parameter, a clause, and the place that the statement changes. */
const TmExpr *tm_stmt_arg(const TmStmt *stmt, const char *param);
const TmStmt *tm_stmt_clause(const TmStmt *stmt, TmStmtKind kind);
const TmExpr *tm_stmt_place(const TmStmt *stmt);
