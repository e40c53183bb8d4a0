/* What every named thing of a map has, and the types of its values. */
#pragma once

#include "base/source.h"
#include "base/value.h"

typedef trigmap_map TmMap;
typedef struct TmType TmType;
typedef struct TmExpr TmExpr;
typedef struct TmStmt TmStmt;
typedef struct TmVariable TmVariable;
typedef struct TmEntry TmEntry;
typedef struct TmRoutine TmRoutine;
typedef struct TmTrigger TmTrigger;
typedef struct TmBehavior TmBehavior;
typedef struct TmPhase TmPhase;
typedef struct TmGraph TmGraph;

/* The kinds of declaration: each trigmap_category, and after them those that stand inside another. */
enum {
    TM_CATEGORY_COUNT = TRIGMAP_BUTTONS + 1,
    TM_LOCALS = TM_CATEGORY_COUNT, /* a TmVariable: a parameter, a local, a behavior's variable or a record's field */
    TM_OPTIONS                     /* a TmOption */
};

/* The first member of each declaration's struct. Tags, objectives and buttons have nothing more. */
typedef struct TmDecl {
    const char *name;          /* in NFC; a behavior's own names don't have its name before them */
    const char *was;           /* its name before a rename, or NULL */
    const char *doc;           /* or NULL */
    struct TmWording *docs;    /* by language, if it isn't built in and has a <doc> inside; else NULL */
    TmSpan span;               /* the name in the source, or else the element's name */
    TmSpan whole;              /* from the start tag to the end tag */
    const struct TmDecl *base; /* what a behavior extends, and for a part of one, that behavior's part of this name */
    uint32_t id;               /* within its category, from 1 and in file order; 0 for locals and options */
    uint32_t order;            /* file order among all declarations */
    uint32_t uses;             /* how often the map refers to it */
    uint8_t category;
    uint8_t origin; /* a trigmap_origin */
    bool inherited; /* its text stands in a behavior that its own extends */
} TmDecl;

/* Whether it is that declaration, or has come from it through `extends`. */
static inline bool tm_decl_is(const TmDecl *decl, const TmDecl *ancestor) {
    while (decl != NULL && decl != ancestor)
        decl = decl->base;
    return decl != NULL;
}

/* Whether one of the engine's own libraries declares it. */
static inline bool tm_decl_is_from_library(const TmDecl *decl) {
    return decl->origin == TRIGMAP_FROM_MAP && decl->span.source != NULL && decl->span.source->embedded;
}

/* A TmEntry that is written as an element. */
static inline bool tm_decl_is_element(const TmDecl *decl) {
    return decl->category == TRIGMAP_EVENTS || decl->category == TRIGMAP_ACTIONS || decl->category == TRIGMAP_ORDERS;
}

static inline bool tm_decl_is_entry(const TmDecl *decl) {
    return tm_decl_is_element(decl) || decl->category == TRIGMAP_FUNCTIONS;
}

static inline bool tm_decl_is_routine(const TmDecl *decl) {
    return decl->category == TRIGMAP_MAP_FUNCTIONS || decl->category == TRIGMAP_MAP_ACTIONS;
}

/* A TmVariable that every unit or every player has. */
static inline bool tm_decl_is_field(const TmDecl *decl) {
    return decl->category == TRIGMAP_UNIT_FIELDS || decl->category == TRIGMAP_PLAYER_FIELDS;
}

/* Any other TmVariable. */
static inline bool tm_decl_is_variable(const TmDecl *decl) {
    return decl->category == TM_LOCALS || decl->category == TRIGMAP_VARIABLES || decl->category == TRIGMAP_CONSTANTS ||
           decl->category == TRIGMAP_POINTS;
}

typedef enum TmKind {
    TM_BROKEN, /* of something wrong that has been reported: it fits everywhere, and no loaded map has it */
    TM_NONE,   /* of the word `none`, until it takes the type that is wanted */
    TM_BOOL,
    TM_INT,
    TM_REAL,
    TM_DURATION,
    TM_TEXT,
    TM_POINT,
    TM_REGION,
    TM_UNIT,
    TM_PATH,
    TM_UNIT_TYPE,
    TM_TAG,
    TM_PLAYER,
    TM_TRIGGER,
    TM_TIMER,
    TM_BEHAVIOR,
    TM_PHASE,
    TM_OBJECTIVE,
    TM_BUTTON,
    TM_GROUP,
    TM_PLAYER_SET,
    TM_SIMPLE_KIND_COUNT, /* each kind above has one type, and each below has many */
    TM_PRESET = TM_SIMPLE_KIND_COUNT,
    TM_GAME_ID,
    TM_RECORD,
    TM_LIST,
    TM_TABLE,
    TM_PATTERN /* stands for several types in a built-in's parameter; see schema/builtin.xml */
} TmKind;

typedef struct TmOption {
    TmDecl decl;
    const TmType *preset;
    uint32_t place;
    int64_t host_id;
} TmOption;

/* Variables that lie one after the other: parameters, a record's fields, a behavior's or the map's variables. */
typedef struct TmVariables {
    TmVariable **at;
    uint32_t count;
    uint32_t width; /* in slots */
} TmVariables;

/* Each type exists once in a map, so types compare by address. */
struct TmType {
    TmDecl decl; /* its name is the type as written; only presets, id types and records have an id */
    TmKind kind;
    uint32_t width;        /* in slots */
    const TmSlot *zero;    /* the value of a variable that gives none; not all zero bits if it holds a table */
    bool has_objects;      /* it may point to a TmObject */
    bool has_lists;        /* it may hold a TmList, so a copy takes more than its slots */
    bool has_texts;        /* it may hold a text, at any depth */
    bool has_units;        /* it may hold a unit, at any depth */
    const TmType *element; /* of a list, table, group or set of players */
    const TmType *key;     /* of a table */
    TmVariables fields;    /* of a record */
    TmOption **options;    /* of a preset */
    uint32_t option_count;
    /* The key of a table such as int[unit_type] is a preset with an option for each declaration, in the order of their
     * ids. This is then the type of those declarations, and of the table's indexes; else NULL. */
    const TmType *stands_for;
    struct TmContainer *containers; /* the types that are made of this one */
};

typedef enum TmStorage {
    TM_GLOBAL,       /* TRIGMAP_VARIABLES */
    TM_CONSTANT,     /* TRIGMAP_CONSTANTS and TRIGMAP_POINTS */
    TM_UNIT_FIELD,   /* TRIGMAP_UNIT_FIELDS */
    TM_PLAYER_FIELD, /* TRIGMAP_PLAYER_FIELDS */
    TM_RECORD_FIELD,
    TM_ENTRY_PARAM, /* of a TmEntry */
    TM_INSTANCE,    /* a behavior's parameter or variable */
    TM_FRAME        /* a routine's parameter, a local, a loop's name, `it`, or a parameter taken from an event */
} TmStorage;

struct TmVariable {
    TmDecl decl;
    TmStorage storage;
    const TmType *type;
    TmExpr *value;   /* its initial value or default, or NULL. For a constant, and an entry's parameter, a constant. */
    uint32_t offset; /* in slots, among its TmVariables; for TM_FRAME it is set as the graph is built */
    bool read_only;
    bool assigned; /* some action changes it, or a part of it */
    bool modified; /* of a unit's field: a <modify> names it */
    bool each;     /* of an action's parameter: it takes many units or players, and the action is done for each */
    bool in_bank;  /* of a variable of the world */
    bool optional; /* of an entry's parameter: it may be left out, though it has no default */
    const TmBehavior *behavior; /* of TM_INSTANCE */
};

static inline bool tm_type_is_list(const TmType *type) {
    return type->element != NULL;
}

/* What a list or a table is indexed by, if that isn't an int. */
static inline const TmType *tm_index_type(const TmType *table) {
    return table->key != NULL && table->key->stands_for != NULL ? table->key->stands_for : table->key;
}

/* What is taken from an index to give the element's place. */
static inline int64_t tm_first_index(const TmType *list) {
    return list->key != NULL && list->key->stands_for != NULL;
}

/* The types that a map has. All of them live in its arena. */
void tm_simple_types_make(TmMap *map);
const TmType *tm_simple_type(const TmMap *map, TmKind kind);
/* Every map has text[], tag[] and point[]. For another kind this is NULL unless the map has made that list. */
const TmType *tm_simple_list_type(const TmMap *map, TmKind element);
const TmType *tm_list_type(TmMap *map, const TmType *element);
const TmType *tm_table_type(TmMap *map, const TmType *element, const TmType *key);
/* Fills in the width, zero and flags of a preset, id type or record whose options or fields are there. A record that
 * is a field must be complete first, but lists and tables may be made of a type at any time. */
void tm_type_complete(TmMap *map, TmType *type);
bool tm_type_can_be_none(const TmType *type);
/* The category that declares the values of a kind such as TM_PLAYER; false if none does. */
bool tm_kind_category(TmKind kind, trigmap_category *category);
/* The other way round; TM_BROKEN if the declarations of the category are no values. */
TmKind tm_category_kind(trigmap_category category);
trigmap_kind tm_type_public_kind(const TmType *type);

/* Copies an array into the map, and sets each variable's offset. */
TmVariables tm_variables_lay_out(TmMap *map, TmVariable *const *variables, uint32_t count);
TmVariable *tm_variables_find(const TmVariables *variables, const char *name);
