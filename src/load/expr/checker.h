/* The state of one check of names and types: the symbols, the budgets, and what has been resolved so far.
 *
 * A part of the checker that meets a fault reports it and hands on something broken, which every other part accepts in
 * silence, so that one mistake gives one error. */
#pragma once

#include "load/expr/syntax.h"
#include "load/grammar/words.h"
#include "load/xml/context.h"

/* How deep the checker's own calls may go, across declarations that need each other. It keeps the stack small. */
#define TM_CHECK_DEPTH 2000
#define TM_MOST_PARAMS 255

typedef enum TmResolution { TM_UNRESOLVED, TM_RESOLVING, TM_RESOLVED } TmResolution;

/* What the checker knows about a declaration. */
typedef struct TmSymbol {
    TmDecl *decl; /* NULL for a name that a wrong element seems to declare */
    const char *name;
    const TmElement *element;
    struct TmSymbol *hidden;              /* the next of this name */
    struct TmSymbol *owner;               /* that it is declared in, or NULL */
    GHashTable *names;                    /* a behavior's symbols or a preset's options */
    struct TmTranslatedRow *translations; /* of a text or a unit type: its rows in translators' tables */
    GSList *callers;                      /* of a function: the functions that call it */
    const struct TmSymbol *last_setter;   /* of a field: the latest to give it an initial value, */
    const TmExpr *last_value;             /* and that value */
    TmExpr *empty;                        /* of a record's field that has been left out: its value */
    uint32_t nesting, size;               /* of a record: how deep it is, and the slots of its zero */
    bool lacks_parts;                     /* of a behavior: what it extends is in doubt */
    TmResolution layout;                  /* of a record */
    TmResolution progress;                /* of its values and actions */
} TmSymbol;

/* A declaration that lacks its name. */
typedef struct TmNameless {
    const TmDecl *decl;
    const char *meant; /* the first unknown name that could be its own, or NULL */
} TmNameless;

typedef struct TmScope TmScope;
/* Checks the values and actions of one declaration. It is the only way from an expression up to load/decl. */
typedef void (*TmResolveFn)(TmScope *scope, TmDecl *decl);

typedef struct TmChecker {
    TmLoad *load;
    TmMap *map;
    TmResolveFn resolve;
    TmArena scratch; /* emptied after each declaration */
    TmParsing parsing;
    GPtrArray *symbols;      /* by their declaration's order - 1 */
    GHashTable *names;       /* the latest symbol of each name outside behaviors */
    GHashTable *locals;      /* the innermost TmLocal of each name */
    GHashTable *options;     /* the first TmOption of each name, whatever its preset */
    GHashTable *phases;      /* a GSList of the TmPhases of each name */
    GHashTable *test_names;  /* the TmDecl of the first test of each name */
    GPtrArray *bad_names;    /* declared, but impossible to write in an expression */
    GArray *nameless;        /* of TmNameless */
    GPtrArray *calling;      /* expressions whose effects wait for those of a function, parts before wholes */
    GArray *deferred_checks; /* checks that wait for the whole map */
    uint64_t guesses;        /* how many more names may be compared with misspelt ones */
    uint64_t steps;          /* how much more work may go into constants */
    uint32_t depth;
    bool too_deep, too_wide, too_costly; /* each has been reported, and once is enough */
} TmChecker;

void tm_checker_init(TmChecker *checker, TmLoad *load, TmResolveFn resolve);
void tm_checker_clear(TmChecker *checker);
/* Checks a declaration's values and actions, unless that is done. False, with a report at `use`, if they need
 * themselves. */
bool tm_resolve(TmChecker *checker, const TmDecl *decl, TmSpan use);

static inline TmSymbol *tm_symbol_of(const TmChecker *checker, const TmDecl *decl) {
    return checker->symbols->pdata[decl->order - 1];
}

/* The children that mean something where they stand. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is declared here. */
#define TM_EACH_CHILD(child, parent) \
    for (const TmElement *child = tm_known((parent)->children); (child) != NULL; (child) = tm_known((child)->next))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const TmElement *tm_known(const TmElement *element) {
    while (element != NULL && element->unknown)
        element = element->next;
    return element;
}
