/* What a name means where it stands. A scope owns its locals, and counts each use of a declaration. */
#pragma once

#include "load/expr/checker.h"

/* The event that `event`, or the name of a <wait_for_event>, stands for. */
typedef struct TmEventScope {
    const char *name;
    TmVariable *label; /* the declaration of a wait's name, or NULL */
    const TmListener *listeners;
    TmCapture **captures;
    bool broken; /* one of its events is unknown */
} TmEventScope;

typedef struct TmLocal {
    const char *name;
    TmVariable *variable;      /* or NULL */
    TmEventScope *event_scope; /* or NULL; with neither, a wrong element seems to declare it */
    const struct TmScope *scope;
    struct TmLocal *hidden; /* the next of this name */
    struct TmLocal *older;  /* in its scope */
} TmLocal;

/* Where an expression stands. */
struct TmScope {
    TmChecker *checker;
    TmSymbol *symbol;     /* the declaration being checked */
    TmBehavior *behavior; /* that it stands in, or NULL */
    const TmType *self;   /* or NULL */
    TmEventScope *event;  /* or NULL, and then no_event tells why */
    const char *no_event;
    const TmElement *later_locals; /* a <locals> that can't be read from here */
    TmLocal *locals;               /* the latest */
    uint32_t loops;
    const char *language; /* of the <in> that it stands in, or NULL */
};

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

TmScope tm_scope_of(TmChecker *checker, TmSymbol *symbol);
/* What its name may be wanted as: TM_AS_ flags. */
unsigned tm_roles_of(const TmDecl *decl);
/* Whether an unknown name may be that of a declaration which lacks one. Each of those accounts for one name. */
bool tm_claim_nameless(const TmScope *scope, const char *name, unsigned as);
/* The declaration that a name means here, leaving locals aside; or NULL. */
TmSymbol *tm_find(const TmScope *scope, const char *name, unsigned as);
TmLocal *tm_find_local(const TmScope *scope, const char *name);
/* The same as tm_find(), but it counts the use, or else reports the name. */
TmDecl *tm_refer(const TmScope *scope, const char *name, TmSpan span, unsigned as);
void tm_use(const TmScope *scope, const TmDecl *decl, TmSpan span);
TmLocal *tm_push_local(TmScope *scope, const char *name, TmVariable *variable);
/* Pushes each name that an unknown element seems to declare. */
void tm_assume_locals(TmScope *scope, const TmElement *unknown);
/* Takes back the locals that came after `keep`. */
void tm_pop_locals(TmScope *scope, const TmLocal *keep);
/* A new frame variable; it has no name in scope until it is pushed. */
TmVariable *tm_new_local(const TmScope *scope, const char *name, TmSpan span, const TmType *type);
/* Visits each declaration that a name could mean here, in no fixed order. Returns how many it looked at. */
size_t tm_each_in_scope(const TmScope *scope, unsigned as, void (*visit)(const TmDecl *decl, void *data), void *data);
/* The type that a declaration's name has in an expression, or NULL. */
const TmType *tm_value_type(const TmScope *scope, const TmDecl *decl);

static inline const TmType *tm_type_of(const TmScope *scope, TmKind kind) {
    return tm_simple_type(scope->checker->map, kind);
}

static inline bool tm_is_broken(const TmType *type) {
    return type != NULL && type->kind == TM_BROKEN;
}
