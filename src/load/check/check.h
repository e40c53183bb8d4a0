/* What the parts of the checker share. A part that meets a fault reports it and hands on something broken, which every
 * other part accepts in silence, so that one mistake gives one error. */
#ifndef TM_LOAD_CHECK_CHECK_H
#define TM_LOAD_CHECK_CHECK_H

#include "base/names.h"
#include "load/check/syntax.h"
#include "load/load.h"

/* How deep the checker's own calls may go, across declarations that need each other. It keeps the stack small. */
#define TM_CHECK_DEPTH 2000
#define TM_MOST_PARAMS 255

typedef enum TmProgress { TM_UNTOUCHED, TM_UNDER_WAY, TM_RESOLVED } TmProgress;

/* What the checker knows about a declaration. */
typedef struct TmSymbol {
    TmDecl *decl; /* NULL for a name that a wrong element seems to declare */
    const char *name;
    const TmElement *element;
    struct TmSymbol *hidden;            /* the next of this name */
    struct TmSymbol *owner;             /* that it is declared in, or NULL */
    GHashTable *names;                  /* a behavior's symbols or a preset's options */
    GSList *callers;                    /* of a function: the functions that call it */
    const struct TmSymbol *last_setter; /* of a field: the latest to give it a first value, */
    const TmExpr *last_value;           /* and that value */
    TmExpr *empty;                      /* of a record's field that has been left out: its value */
    uint32_t nesting, size;             /* of a record: how deep it is, and the slots of its zero */
    TmProgress layout;                  /* of a record */
    TmProgress progress;                /* of its values and actions */
} TmSymbol;

/* The event that `event`, or the name of a <wait_for_event>, stands for. */
typedef struct TmHeard {
    const char *name;
    TmVariable *label; /* the declaration of a wait's name, or NULL */
    const TmListener *listeners;
    TmCapture **captures;
    bool broken; /* one of its events is unknown */
} TmHeard;

typedef struct TmLocal {
    const char *name;
    TmVariable *variable; /* or NULL */
    TmHeard *heard;       /* or NULL; with neither, a wrong element seems to declare it */
    const struct TmScope *scope;
    struct TmLocal *hidden; /* the next of this name */
    struct TmLocal *older;  /* in its scope */
} TmLocal;

/* A declaration that lacks its name. */
typedef struct TmNameless {
    const TmDecl *decl;
    const char *meant; /* the first unknown name that could be its own, or NULL */
} TmNameless;

typedef struct TmChecker {
    TmLoad *load;
    TmMap *map;
    TmArena scratch; /* emptied after each declaration */
    TmParsing parsing;
    GPtrArray *symbols;     /* by their declaration's order - 1 */
    GHashTable *names;      /* the latest symbol of each name outside behaviors */
    GHashTable *locals;     /* the innermost TmLocal of each name */
    GHashTable *options;    /* the first TmOption of each name, whatever its preset */
    GHashTable *phases;     /* a GSList of the TmPhases of each name */
    GHashTable *test_names; /* the TmDecl of the first test of each name */
    GPtrArray *bad_names;   /* declared, but impossible to write in an expression */
    GArray *nameless;       /* of TmNameless */
    GPtrArray *calling;     /* expressions whose effects wait for those of a function, parts before wholes */
    GArray *demands;        /* checks that wait for the whole map */
    uint64_t guesses;       /* how many more names may be compared with misspelt ones */
    uint64_t steps;         /* how much more work may go into constants */
    uint32_t depth;
    bool too_deep, too_wide, too_costly; /* each has been reported, and once is enough */
} TmChecker;

/* Where an expression stands. */
typedef struct TmScope {
    TmChecker *checker;
    TmSymbol *symbol;     /* the declaration being checked */
    TmBehavior *behavior; /* that it stands in, or NULL */
    const TmType *self;   /* or NULL */
    TmHeard *event;       /* or NULL, and then no_event tells why */
    const char *no_event;
    const TmElement *later_locals; /* a <locals> that can't be read from here */
    TmLocal *locals;               /* the latest */
    uint32_t loops;
} TmScope;

/* What a name may be wanted as. */
enum {
    TM_AS_VALUE = 1,
    TM_AS_FUNCTION = 2,
    TM_AS_TYPE = 4,
    TM_AS_ACTION = 8,
    TM_AS_EVENT = 16,
    TM_AS_BEHAVIOR = 32,
    TM_AS_TAG = 64,
    TM_AS_PHASE = 128,
    TM_AS_ANYTHING = 511
};

#define TM_REPORT(scope, ...) tm_error((scope)->checker->load->diagnostics, __VA_ARGS__)
#define TM_MAKE(scope, type) TM_NEW(&(scope)->checker->map->arena, type)
#define TM_MAKE_ARRAY(scope, type, count) TM_NEW_ARRAY(&(scope)->checker->map->arena, type, count)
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

static inline bool tm_is(const TmElement *element, const char *name) {
    return tm_same_name(element->name, name);
}

static inline const TmType *tm_type_of(const TmScope *scope, TmKind kind) {
    return tm_simple_type(scope->checker->map, kind);
}

static inline bool tm_is_broken(const TmType *type) {
    return type != NULL && type->kind == TM_BROKEN;
}

static inline TmSymbol *tm_symbol_of(const TmChecker *checker, const TmDecl *decl) {
    return checker->symbols->pdata[decl->order - 1];
}

/* == scope.c == */

TmScope tm_scope_of(TmChecker *checker, TmSymbol *symbol);
/* What its name may be wanted as: TM_AS_ flags. */
unsigned tm_roles_of(const TmDecl *decl);
/* Whether an unknown name may be that of a declaration which lacks one. Each of those excuses one name. */
bool tm_excuse_name(const TmScope *scope, const char *name, unsigned as);
/* The declaration that a name means here, leaving locals aside; or NULL. */
TmSymbol *tm_find(const TmScope *scope, const char *name, unsigned as);
TmLocal *tm_find_local(const TmScope *scope, const char *name);
/* The same as tm_find(), but it counts the use, or else reports the name. */
TmDecl *tm_refer(const TmScope *scope, const char *name, TmSpan span, unsigned as);
void tm_use(const TmScope *scope, const TmDecl *decl, TmSpan span);
TmLocal *tm_push_local(TmScope *scope, const char *name, TmVariable *variable);
/* Pushes each name that an unknown element seems to declare. */
void tm_trust_locals(TmScope *scope, const TmElement *unknown);
/* Takes back the locals that came after `keep`. */
void tm_pop_locals(TmScope *scope, const TmLocal *keep);
/* A new frame variable; it has no name in scope until it is pushed. */
TmVariable *tm_new_local(const TmScope *scope, const char *name, TmSpan span, const TmType *type);
/* Visits each declaration that a name could mean here, in no fixed order. Returns how many it looked at. */
size_t tm_each_in_scope(const TmScope *scope, unsigned as, void (*visit)(const TmDecl *decl, void *data), void *data);
/* The type that a declaration's name has in an expression, or NULL. */
const TmType *tm_value_type(const TmScope *scope, const TmDecl *decl);

/* == advice.c == */

/* "a variable", "an action". */
const char *tm_describe_decl(const TmDecl *decl);
/* "an int", "a list of type 'int[]'". It lasts until the scratch arena is emptied. */
const char *tm_describe(const TmScope *scope, const TmType *type);
/* "the event 'alarm'". */
const char *tm_naming(const TmScope *scope, const char *noun, const TmDecl *decl);
/* The source at a span if it is short, or else the stand-in. */
const char *tm_quote(const TmScope *scope, TmSpan span, const char *stand_in);
/* Adds the help for a guess, and a fix if only the letter case was wrong. False if there was no guess. */
bool tm_suggest(TmDiagnostic *error, const TmGuess *guess);
/* `wanted` may be NULL. */
void tm_report_unknown(const TmScope *scope, const char *name, TmSpan span, unsigned as, const TmType *wanted);
/* Reports that `owner` has no `noun` of this name among these members, which start with their TmDecl. NULL, with no
 * report, if one of them lacks its name. */
TmDiagnostic *tm_report_no_member(const TmScope *scope, const char *owner, const char *noun, const char *name,
                                  TmSpan span, const void *members, size_t count);
void tm_report_duplicate(const TmScope *scope, const char *name, TmSpan span, TmSpan first);
void tm_report_mismatch(const TmScope *scope, const TmExpr *expr, const TmType *wanted);

/* == offers.c: each does nothing unless the name is that of the request's probe == */

void tm_offer_names(const TmScope *scope, const char *name, unsigned as, const TmType *wanted);
void tm_offer_members(const TmScope *scope, const char *name, const void *members, size_t count);
void tm_offer_fields(const TmScope *scope, const char *name, TmKind holder);
void tm_offer_behavior_fields(const TmScope *scope, const char *name, const TmBehavior *behavior);
void tm_offer_labels(const TmScope *scope, const TmSyntax *item, const TmType *key);
/* Whether it was the probe's. */
bool tm_offer_shared_params(const TmScope *scope, const char *name, const TmListener *listeners);

/* == attributes.c == */

/* An attribute that holds one name, in the map's arena. NULL if it is missing, or has been reported. */
const char *tm_read_name(const TmScope *scope, const TmElement *element, const char *attribute, TmSpan *span);
/* Fills in a declaration's name, doc and places. False if it has no name that can be used. */
bool tm_read_decl(const TmScope *scope, const TmElement *element, TmDecl *decl);
/* Adds what an attribute names, with spaces or commas between, to `decls`, each once. */
void tm_read_names(const TmScope *scope, const TmElement *element, const char *attribute, unsigned as,
                   GPtrArray *decls);
/* The place of an attribute's word in a list ended by NULL; 0 if it is missing, and -1 if it has been reported. */
int tm_read_word(const TmScope *scope, const TmElement *element, const char *attribute, const char *const *words);
/* An attribute's value without the spaces round it, in the map's arena; or NULL. */
const char *tm_read_words(const TmScope *scope, const TmElement *element, const char *attribute);
TmSpan tm_attribute_span(const TmElement *element, const char *attribute);
/* Broken if the attribute is missing. Where text is wanted it is a template. */
TmSyntax *tm_read_syntax(const TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted);
/* An attribute as a value of exactly this type; broken if it is missing. */
TmExpr *tm_read_value(TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted);
/* Finds what faults it can in a value whose type an earlier fault has hidden. */
void tm_check_untyped(TmScope *scope, const TmElement *element, const char *attribute);
/* The same, with its constant set unless it is broken. */
TmExpr *tm_read_constant(TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted);
bool tm_read_flag(TmScope *scope, const TmElement *element, const char *attribute, bool otherwise);

/* == types.c == */

const TmType *tm_read_type(const TmScope *scope, const TmElement *element);
void tm_complete_record(TmChecker *checker, TmSymbol *symbol);
/* Broken, with a report, if it would be nested too deeply. */
const TmType *tm_list_of(const TmScope *scope, const TmType *element, TmSpan span);
/* NULL if the preset has no such option. */
TmOption *tm_find_option(const TmScope *scope, const TmType *preset, const char *name);

/* == expr.c == */

/* Its args are for the caller to fill, before tm_finish(). */
TmExpr *tm_new_expr(const TmScope *scope, TmExprKind kind, const TmType *type, TmSpan span, uint32_t arg_count);
/* Sets an expression's effects, and its constant if it has one. */
TmExpr *tm_finish(const TmScope *scope, TmExpr *expr);
/* A finished expression of one or two args; `second` may be NULL. */
TmExpr *tm_combine(const TmScope *scope, TmExprKind kind, const TmType *type, TmSpan span, TmExpr *first,
                   TmExpr *second);
TmExpr *tm_broken(const TmScope *scope, TmSpan span);
TmExpr *tm_literal(const TmScope *scope, const TmType *type, TmSpan span, TmSlot value);
/* An expression with its own type. The hint, which may be NULL, helps with options, lists and `none`. */
TmExpr *tm_infer(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
/* The same, for a place that converts nothing: a lone `none` is a unit. */
TmExpr *tm_infer_settled(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_check_expr(TmScope *scope, const TmSyntax *syntax, const TmType *wanted);
/* Whether its type depends on a hint. */
bool tm_needs_hint(const TmScope *scope, const TmSyntax *syntax);
/* Infers two expressions that belong together, each helping the other. */
void tm_infer_pair(TmScope *scope, const TmSyntax *first, const TmType *hint, TmExpr *pair[2]);

/* == convert.c == */

bool tm_fits(const TmExpr *expr, const TmType *wanted);
/* Broken, with a report, if it doesn't fit. */
TmExpr *tm_convert(const TmScope *scope, TmExpr *expr, const TmType *wanted);
/* The type that both fit, or NULL. */
const TmType *tm_common_type(const TmExpr *a, const TmExpr *b);
/* As something with elements: a path is converted. Broken, with a report, if it has none. */
TmExpr *tm_as_list(const TmScope *scope, TmExpr *expr);
/* Whether a value of one type can match one of the other in some way beside being equal to it. */
bool tm_can_match(const TmType *value, const TmType *pattern);

/* == names.c, fields.c, operators.c, lists.c: each types one kind of syntax == */

TmExpr *tm_infer_name(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_variable_expr(const TmScope *scope, TmVariable *variable, TmSpan span);
TmExpr *tm_self_expr(const TmScope *scope, TmSpan span);
/* A declared thing or an option as a value. */
TmExpr *tm_decl_expr(const TmScope *scope, const TmDecl *decl, TmSpan span);
TmExpr *tm_infer_field(TmScope *scope, const TmSyntax *syntax);
/* A unit's or player's field, with its use counted; or NULL, with a report. */
TmVariable *tm_refer_field(const TmScope *scope, TmKind holder, const char *name, TmSpan span);
TmExpr *tm_infer_negate(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_arithmetic(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_compare(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_in(TmScope *scope, const TmSyntax *syntax);
TmExpr *tm_infer_list(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
TmExpr *tm_infer_index(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
/* Brings `it` into scope, for a member of the list, until tm_pop_locals(). */
TmVariable *tm_push_member(TmScope *scope, const TmExpr *list, TmSpan span);
TmExpr *tm_infer_where(TmScope *scope, const TmSyntax *syntax, const TmType *hint);

/* == calls.c == */

/* A name without parentheses counts as a call with no arguments. */
TmExpr *tm_infer_call(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
/* An attribute that is a name with or without arguments; broken, with a report, if it is anything else. */
const TmSyntax *tm_read_call_syntax(const TmScope *scope, const TmElement *element, const char *attribute);
/* A unit, or what a test counts units by: a unit type, a tag or a player. */
TmExpr *tm_check_unit_pattern(TmScope *scope, const TmSyntax *syntax);
/* Fills in one arg for each parameter that the call gives a value. That of a unit is a pattern. */
void tm_read_some_arguments(TmScope *scope, const TmSyntax *syntax, const TmVariables *params, TmExpr **args);
/* An attribute that calls an action, an event or a behavior. */
TmExpr *tm_read_call(TmScope *scope, const TmElement *element, const char *attribute, unsigned as);

/* == fold.c == */

/* Sets the constant if the args' constants give it. */
void tm_fold(TmChecker *checker, TmExpr *expr);
/* The expression with its constant set, or else a broken one, with a report that starts with `what`. */
TmExpr *tm_require_constant(const TmScope *scope, TmExpr *expr, const char *what);

/* == start.c == */

/* Reports places and first values that read what isn't there yet, through functions too. Needs all to be resolved. */
void tm_check_start(TmChecker *checker);

/* == effects.c == */

typedef enum TmDemandKind {
    TM_DEMAND_WATCHABLE, /* of a watch's test that has no poll */
    TM_DEMAND_NO_RANDOM, /* of a filter */
    TM_DEMAND_NO_EVENT   /* of the trigger in a <run> */
} TmDemandKind;

typedef struct TmDemand {
    TmDemandKind kind;
    const TmExpr *expr;
} TmDemand;

void tm_gather_effects(const TmScope *scope, TmExpr *expr);
void tm_demand(const TmScope *scope, TmDemandKind demand, const TmExpr *expr);
/* Carries effects through the map's functions, and then checks the demands. */
void tm_settle_effects(TmChecker *checker);

/* == declare.c, resolve.c and the parts that they call == */

/* Makes a declaration and a symbol for everything with a name, except locals. */
void tm_declare(TmChecker *checker);
/* Gives each declaration its types, and lays out its variables. */
void tm_type_declarations(TmChecker *checker);
/* Checks a declaration's values and actions, unless that is done. False, with a report at `use`, if they need
 * themselves. */
bool tm_resolve(TmChecker *checker, const TmDecl *decl, TmSpan use);

void tm_resolve_entry(TmScope *scope, TmEntry *entry);
void tm_resolve_point(TmScope *scope, TmVariable *point);
void tm_resolve_path(TmScope *scope, TmPath *path);
void tm_resolve_region(TmScope *scope, TmRegionDecl *region);
void tm_resolve_terrain(TmScope *scope, TmTerrain *terrain);
void tm_resolve_player(TmScope *scope, TmPlayerDecl *player);
void tm_resolve_unit_type(TmScope *scope, TmUnitType *type);
void tm_resolve_unit(TmScope *scope, TmPlacedUnit *unit);
void tm_resolve_routine(TmScope *scope, TmRoutine *routine);
void tm_resolve_trigger(TmScope *scope, TmTrigger *trigger);
/* The field that a <with> sets; or NULL, with a report. */
TmVariable *tm_read_with_field(const TmScope *scope, const TmElement *with, TmKind holder);
/* Reports a behavior that is for the other kind of holder. */
void tm_check_holder(const TmScope *scope, const TmBehavior *behavior, TmKind holder, TmSpan span);

/* == listener.c, filters.c, statement.c, places.c == */

/* The events in an <events> or a <wait_for_event>. It fills in the listeners of `heard`. */
TmListener *tm_read_listeners(TmScope *scope, const TmElement *parent, TmHeard *heard);
void tm_read_filters(TmScope *scope, const TmElement *element, TmListener *listener);
/* The actions among an element's children. */
TmStmt *tm_read_block(TmScope *scope, const TmElement *parent);
/* Something that can be set, with its variable marked as assigned. */
TmExpr *tm_read_place(TmScope *scope, const TmElement *element, const char *attribute);
/* The args of <set>, <increase>, <append>, <discard> and <clear>. */
void tm_read_assignment(TmScope *scope, const TmElement *element, TmStmt *stmt);

/* == tests.c == */

/* Gives the map its `tests`, if the main file is a tests file. */
void tm_begin_tests(TmChecker *checker);
/* Of the scope's symbol, a <test> or the <setup>. */
void tm_declare_test(const TmScope *scope);
TmStmt *tm_read_test(TmScope *scope, TmTrigger *trigger);
/* NULL if it is none of the steps that only tests have. */
TmStmt *tm_read_step(TmScope *scope, const TmElement *element);

#endif
