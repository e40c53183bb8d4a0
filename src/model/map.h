/* The immutable map: its vocabulary and its declarations. Everything here lives in the map's arena. */
#pragma once

#include "model/builtins.h"
#include "model/tree.h"

/* One language's wording of something. */
typedef struct TmWording {
    const char *language;
    const char *text; /* of an entry's sentence or doc, or a unit type's name */
    TmExpr *value;    /* of a <text> */
    struct TmWording *next;
} TmWording;

/* An event, action, order or function of a vocabulary, or an event of the map. */
struct TmEntry {
    TmDecl decl;
    TmVariables params;
    TmVariables settings;      /* of a built-in event: attributes that aren't parameters, such as a period */
    const TmType *type;        /* of a function, or of an action's answer; else NULL */
    TmExpr *value;             /* that answer without the game: a constant, or NULL for the zero */
    TmVariables answer;        /* of an action that answers, as a later fact holds it: the request, and any value */
    const char *native;        /* of a built-in: its name in C, which tells overloads apart; else NULL */
    uint8_t effects;           /* of a function */
    bool is_answered;          /* of a game's action: it answers or can fail, so the run waits for that */
    bool is_watchable;         /* of a game's function: the host says when its answer has changed */
    bool from_host;            /* of an event: a host may raise it */
    TmBuiltInEvent event_kind; /* of an event */
    TmStmtKind stmt_kind;      /* of an action or an order */
    TmWording *sentences, *docs;
    const TmEntry *overload; /* the next built-in function of this name */
};

/* The map's <function>, <text> or <action>. */
struct TmRoutine {
    TmDecl decl;
    TmVariables params;
    const TmType *type;      /* NULL for an action */
    TmExpr *value;           /* of a function; for a text, its first translation */
    TmWording *translations; /* of a text */
    uint8_t effects;         /* of a function or text */
    const TmType *result;    /* what an action gives, or NULL */
    TmVariables locals;      /* of an action */
    TmStmt *actions;
    const TmBehavior *behavior; /* that it is declared in, or NULL */
    const TmGraph *graph;
    const TmGraph *tracking_graph; /* of a function that a watch calls */
};

typedef enum TmOverlap { TM_PARALLEL, TM_IGNORE, TM_RESTART, TM_QUEUE } TmOverlap;

struct TmTrigger {
    TmDecl decl; /* without a name it is called "trigger#N", N counting the unnamed ones of its map or behavior */
    bool named, enabled, once;
    bool switched; /* `enabled` is worked out from constants, so it is meant to differ between builds of the map */
    bool pauses;   /* outside its phases */
    TmOverlap overlap;
    TmExpr *cooldown; /* or NULL; it can't read the event or the locals */
    TmListener *listeners;
    TmCapture *captures; /* NULL unless it reads `event` */
    TmVariables locals;
    TmExpr *conditions; /* all of them as one bool, or NULL */
    TmStmt *actions;
    const TmBehavior *behavior; /* or NULL */
    uint32_t place;             /* among its behavior's triggers, or else among the map's own */
    const TmPhase **phases;     /* where it is on; none for always */
    uint32_t phase_count;
    const TmGraph *graph;
};

struct TmPhase {
    TmDecl decl;
    const TmBehavior *behavior;
    const TmTrigger **triggers; /* those that name it, in file order; set with the graphs */
    uint32_t trigger_count;
};

typedef struct TmTimer {
    TmDecl decl;
    const TmBehavior *behavior; /* or NULL */
} TmTimer;

struct TmBehavior {
    TmDecl decl;
    bool of_player;
    TmVariables variables; /* its parameters, then the rest in file order */
    uint32_t param_count;
    TmTrigger **triggers; /* in file order, those of its phases too */
    uint32_t trigger_count;
    TmPhase **phases;
    uint32_t phase_count;
    const struct TmBehaviorPlan *plan; /* set with the graphs */
};

/* The initial value of a field. */
typedef struct TmInitialValue {
    const TmVariable *field;
    TmExpr *value;
    struct TmInitialValue *next;
} TmInitialValue;

typedef struct TmBehave {
    TmExpr *call; /* a TM_EXPR_BEHAVIOR_CALL; its arguments may read the world and `self` */
    struct TmBehave *next;
} TmBehave;

/* What a unit type, placed unit or player starts with. */
typedef struct TmInitialSetup {
    TmInitialValue *values; /* from its attributes and its <with>s: all constants */
    TmBehave *behaves;
    const TmGraph *graph; /* attaches the behaviors; NULL if there are none */
} TmInitialSetup;

typedef struct TmUnitType {
    TmDecl decl;
    TmInitialSetup initial_setup;
    const uint32_t *tags; /* ids, each once */
    uint32_t tag_count;
    TmList *tag_list;   /* the same as a value */
    TmWording *names;   /* what players read for it, as plain texts; or NULL */
    TmText *shown_name; /* all of those as one text */
} TmUnitType;

/* What a new unit of the type has in a field. */
static inline const TmSlot *tm_unit_type_field(const TmUnitType *type, const TmVariable *field) {
    for (const TmInitialValue *given = type->initial_setup.values; given != NULL; given = given->next)
        if (given->field == field)
            return given->value->constant;
    return field->value != NULL ? field->value->constant : field->type->zero;
}

static inline bool tm_type_has_tag(const TmUnitType *type, int64_t tag) {
    for (uint32_t i = 0; i < type->tag_count; i++)
        if (type->tags[i] == tag)
            return true;
    return false;
}

typedef struct TmPlacedUnit {
    TmDecl decl;
    TmInitialSetup initial_setup;
    TmExpr *type, *owner;    /* constants */
    TmExpr *at;              /* may draw random numbers and read earlier units, but no variable */
    const TmGraph *at_graph; /* NULL if `at` is a constant */
} TmPlacedUnit;

typedef struct TmPlayerDecl {
    TmDecl decl;
    TmInitialSetup initial_setup;
} TmPlayerDecl;

typedef struct TmPath {
    TmDecl decl;
    TmList *points; /* at least one */
} TmPath;

typedef struct TmRegionDecl {
    TmDecl decl;
    TmRegion *region;
} TmRegionDecl;

/* The ground from (0, 0) to (width, height). */
typedef struct TmTerrain {
    TmDecl decl;
    TmReal width, height;
    TmReal cell;       /* the side of one character of a row, and of the sandbox's grid */
    TmRegion *blocked; /* its shapes, or NULL */
    const char *
        *rows; /* '#' is blocked and '.' open; the top row is first. Cells count from (0, 0), so it may be cut */
    uint32_t row_count;
} TmTerrain;

/* A place where the source names a declaration. */
typedef struct TmUse {
    TmSpan span;
    const TmDecl *decl;
} TmUse;

/* A declaration that has a `was`. */
typedef struct TmRename {
    const TmDecl *decl;
    const TmDecl *owner; /* the behavior, type, trigger, routine or entry that it is a part of, or NULL */
    TmSpan span;         /* of the old name */
} TmRename;

struct trigmap_map {
    TmArena arena;
    gint owners;
    const char *name;
    const char *doc;
    GPtrArray *sources;    /* of TmSource, the main file first; the map releases them */
    GHashTable *includes;  /* the source that each <include> and <use> led to, by a key of the loader's */
    trigmap_limits limits; /* that it was loaded under */
    GArray *renames;       /* of TmRename */
    /* The loader's: the same files with the libraries of the first release, or NULL. See tm_map_as_released(). */
    TmMap *(*load_as_released)(const TmMap *map);
    TmMap *as_released;
    /* Of each category's struct, by id - 1: built-in ones, then the vocabularies', then the map's. */
    GPtrArray *decls[TM_CATEGORY_COUNT];
    GHashTable *names[TM_CATEGORY_COUNT]; /* to declarations, as trigmap_map_find() wants them */
    const TmType *simple_types[TM_SIMPLE_KIND_COUNT];
    GHashTable *made_types;     /* a set of its lists and tables */
    uint32_t own_trigger_count; /* those outside behaviors */
    TmVariables globals, unit_fields, player_fields;
    GArray *uses;                    /* of TmUse, if the loader was asked to keep them; else NULL */
    const struct TmProgram *program; /* what is built from the trees; NULL in a map with errors */
    struct TmTests *tests;           /* NULL unless it was loaded through a tests file */
    struct TmOutline *outline;       /* for saves; see tm_outline() */
    struct TmCatalog *catalog;       /* what trigmap_map_info() hands out, filled in as it is asked */
};

/* An empty map with its simple types. */
TmMap *tm_map_new(void);
/* Gives a declaration its id, and lists it under its name. It needs its name, category and origin, and its behavior
 * if it has one. A later origin hides an earlier one; of overloads, the first keeps the name. */
void tm_map_add(TmMap *map, TmDecl *decl);
/* The map as it is with the libraries that saves of version 1 were made with; NULL if it doesn't load with those. It is
 * loaded when first asked for, on any thread and with no file read, and lasts as long as the map. */
const TmMap *tm_map_as_released(const TmMap *map);
/* The behavior that a trigger, phase, timer or routine is declared in, or NULL. */
const TmBehavior *tm_decl_behavior(const TmDecl *decl);
/* Appends "name" or "behavior.name". */
void tm_decl_format(GString *out, const TmDecl *decl);
/* The same as a text, which is put in the arena only if it has to be made. */
const char *tm_decl_full_name(TmArena *arena, const TmDecl *decl);

static inline uint32_t tm_map_count(const TmMap *map, trigmap_category category) {
    return map->decls[category]->len;
}

/* The id must be one of the category's. */
static inline void *tm_map_get(const TmMap *map, trigmap_category category, int64_t id) {
    return map->decls[category]->pdata[id - 1];
}

/* NULL if there is no such name. */
void *tm_map_find(const TmMap *map, trigmap_category category, const char *name);
/* The built-in declaration with this name, even if something hides it. */
void *tm_map_built_in(const TmMap *map, trigmap_category category, const char *name);

/* Whether it has a <daily>, or asks for the day or its time. */
bool tm_map_uses_calendar(const TmMap *map);
