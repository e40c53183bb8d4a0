/* The one table of statements: the element that each is written as, and what it is. Ask for a trait with
 * tm_stmt_has(), never by a kind's place in the list. A statement's parameters are in schema/builtin.xml. */
#pragma once

enum {
    /* The place may also be a call of each(), for that field of every member. The value may then read the member. */
    TM_ASSIGNS = 1 << 0,     /* its first arg is the place that it changes: a variable, then any fields and indexes */
    TM_HAS_BODY = 1 << 1,    /* its children are a block of actions */
    TM_HAS_CLAUSES = 1 << 2, /* its children are clauses */
    TM_HAS_TEST = 1 << 3,    /* its first arg is a condition */
    TM_BRANCHES = 1 << 4,    /* it chooses among blocks, or is one of the choices */
    TM_LOOPS = 1 << 5,       /* it repeats its body */
    TM_JUMPS = 1 << 6,       /* it leaves its block */
    TM_WAITS = 1 << 7,       /* a run may be suspended in it */
    TM_TIMES_OUT = 1 << 8,   /* it has an optional `timeout`, and may have an <on_timeout> */
    TM_CALLS = 1 << 9,       /* it starts other actions, and may wait for them */
    TM_CHANGES_PHASE = 1 << 10, /* so it stands only in a behavior, and ends the run */
    TM_CHANGES_WORLD = 1 << 11, /* at once, and not only by assigning to a variable */
    TM_TIMED_WAIT = TM_WAITS | TM_TIMES_OUT | TM_HAS_CLAUSES
};

/* X(kind, element, traits). The comments name the members of TmStmt that a statement uses beside its args. */
/* clang-format off */
#define TM_STATEMENTS(X)                                                                                           \
    X(TM_STMT_BROKEN, NULL, 0)                                                                                     \
    X(TM_STMT_ENTRY, NULL, 0) /* an action or order, built-in or the game's, that needs only its args */           \
    X(TM_STMT_VARIABLE, "variable", 0) /* local: what it declares, which has no value of its own; into */          \
    X(TM_STMT_SET, "set", TM_ASSIGNS)                                                                              \
    X(TM_STMT_INCREASE, "increase", TM_ASSIGNS) /* `by` has the place's type */                                    \
    X(TM_STMT_APPEND, "append", TM_ASSIGNS) /* the value is one element, or a list, group or set of them */        \
    X(TM_STMT_DISCARD, "discard", TM_ASSIGNS) /* the same, or NULL with an `index` */                              \
    X(TM_STMT_CLEAR, "clear", TM_ASSIGNS)                                                                          \
    X(TM_STMT_IF, "if", TM_BRANCHES | TM_HAS_TEST | TM_HAS_BODY) /* clauses: the <else_if>s and <else> after it */ \
    X(TM_STMT_ELSE_IF, "else_if", TM_BRANCHES | TM_HAS_TEST | TM_HAS_BODY)                                         \
    X(TM_STMT_ELSE, "else", TM_BRANCHES | TM_HAS_BODY)                                                             \
    X(TM_STMT_WHILE, "while", TM_LOOPS | TM_HAS_TEST | TM_HAS_BODY)                                                \
    X(TM_STMT_REPEAT, "repeat", TM_LOOPS | TM_HAS_BODY)                                                            \
    X(TM_STMT_FOR, "for", TM_LOOPS | TM_HAS_BODY) /* local: the counter */                                         \
    X(TM_STMT_FOR_EACH, "for_each", TM_LOOPS | TM_HAS_BODY) /* local: the element */                               \
    X(TM_STMT_CHOOSE, "choose", TM_BRANCHES | TM_HAS_CLAUSES)                                                      \
    X(TM_STMT_OPTION, "option", TM_BRANCHES | TM_HAS_BODY)                                                         \
    X(TM_STMT_BREAK, "break", TM_JUMPS)                                                                            \
    X(TM_STMT_CONTINUE, "continue", TM_JUMPS)                                                                      \
    X(TM_STMT_RETURN, "return", TM_JUMPS)                                                                          \
    X(TM_STMT_RUN, "run", TM_CALLS | TM_CHANGES_WORLD)                                                             \
    X(TM_STMT_CALL, "call", TM_CALLS | TM_CHANGES_WORLD)                                                           \
    X(TM_STMT_RAISE, "raise", 0)                                                                                   \
    X(TM_STMT_WAIT, "wait", TM_WAITS)                                                                              \
    X(TM_STMT_WAIT_UNTIL, "wait_until", TM_TIMED_WAIT | TM_HAS_TEST)                                               \
    X(TM_STMT_WAIT_FOR_TRIGGER, "wait_for_trigger", TM_TIMED_WAIT)                                                 \
    X(TM_STMT_WAIT_FOR_ORDERS, "wait_for_orders", TM_TIMED_WAIT) /* of one unit, a group or a unit[] */            \
    X(TM_STMT_WAIT_FOR_EVENT, "wait_for_event", TM_TIMED_WAIT) /* listeners, captures, label */                    \
    X(TM_STMT_ON_TIMEOUT, "on_timeout", TM_HAS_BODY)                                                               \
    X(TM_STMT_ON_FAILURE, "on_failure", TM_HAS_BODY)                                                               \
    X(TM_STMT_ON_CANCEL, "on_cancel", TM_HAS_BODY)                                                                 \
    X(TM_STMT_EXCLUSIVE, "exclusive", TM_WAITS | TM_HAS_BODY) /* label */                                          \
    X(TM_STMT_CREATE_UNIT, "create_unit", TM_HAS_CLAUSES | TM_CHANGES_WORLD) /* `into` is a place */               \
    X(TM_STMT_WITH, "with", 0) /* local: the field that it sets to its last arg */                                 \
    X(TM_STMT_ORDER, "order", 0) /* label, or NULL; body: the orders, each a TM_STMT_ENTRY */                      \
    X(TM_STMT_MODIFY, "modify", TM_CHANGES_WORLD) /* local: the field; label, or NULL */                           \
    X(TM_STMT_ATTACH, "attach", TM_CHANGES_WORLD) /* exactly one of `unit` and `player` is there */                \
    X(TM_STMT_DETACH, "detach", TM_CHANGES_WORLD) /* the same */                                                   \
    X(TM_STMT_GO, "go", TM_CHANGES_PHASE)                                                                          \
    X(TM_STMT_RESET, "reset", TM_CHANGES_PHASE)                                                                    \
    X(TM_STMT_TEST, NULL, 0) /* a step that only tests have: see model/tests.h */
/* clang-format on */

#define TM_AS_KIND(kind, element, traits) kind,
typedef enum TmStmtKind { TM_STATEMENTS(TM_AS_KIND) TM_STMT_KIND_COUNT } TmStmtKind;
#undef TM_AS_KIND

unsigned tm_stmt_traits(TmStmtKind kind);
/* The statement that a built-in action of this name is. */
TmStmtKind tm_stmt_kind_named(const char *element);
