/* Which elements there are, what each may hold and what it means: built from schema/skeleton.xml and the vocabularies.
 * The shape check, the XSDs and the reference read it, and it answers an editor's questions. */
#pragma once

#include "load/xml/context.h"

#define TM_FORMAT_VERSION "1"

typedef struct TmGrammar TmGrammar;

typedef struct TmAttributeRule {
    const char *name;
    const char *type;        /* as its declaration writes it, or NULL */
    const char *value;       /* its default, or NULL */
    const char *words;       /* all that it can be, with spaces between; NULL if that is the checker's to say */
    bool required;           /* wherever the element stands */
    bool else_self;          /* required, except in a unit's behavior */
    bool is_filter;          /* the short form of a filter on an event's parameter */
    const TmElement *source; /* its declaration, for tm_wording() */
} TmAttributeRule;

/* Elements that may stand in the same places. */
typedef struct TmGroup {
    const char *name;        /* NULL if it is one element that is named by itself */
    const char *noun;        /* "an action", or NULL */
    const char *place;       /* where its members belong, if naming each parent would be long; else NULL */
    const char *entries;     /* the kind of entry that vocabularies add to it, or NULL */
    struct TmGroup *filters; /* what those entries hold if they have parameters, or NULL */
    GPtrArray *members;      /* of TmElementRule */
    GHashTable *names;       /* to the same */
} TmGroup;

typedef struct TmChildRule {
    const TmGroup *group;
    uint32_t min;
    bool single;
} TmChildRule;

enum { TM_MAX_CHILD_RULES = 8 };

typedef struct TmElementRule {
    const char *name;
    const char *id;          /* differs from that of every other rule in use */
    const TmElement *source; /* its declaration, for tm_wording() */
    TmAttributeRule *attributes;
    uint32_t attribute_count;
    TmChildRule children[TM_MAX_CHILD_RULES]; /* they come in any order */
    uint32_t child_count;
    bool structural; /* no vocabulary may hide it */
    bool doubtful;   /* its declaration has an error, so its attributes aren't known for sure */
    /* As the skeleton describes them. The lists have spaces between their names; any may be NULL. */
    bool has_text, takes_in, is_clause, is_open, yields;
    const char *follows, *needs_one_of, *only_in, *reserved;
} TmElementRule;

struct TmGrammar {
    TmArena *arena;
    const TmElement *skeleton;
    GPtrArray *groups;    /* of TmGroup */
    GPtrArray *parents;   /* of TmElementRule: those that the skeleton describes or adds to, in its order */
    GHashTable *ids;      /* to the same */
    GHashTable *presets;  /* names to the <preset>s of the vocabularies */
    GHashTable *doubtful; /* the names of entries whose declarations were refused */
    GHashTable *named;    /* the names of all the elements that the shape check has met */
};

/* The grammar of the skeleton and the built-in vocabulary, in the load's arena. */
TmGrammar *tm_grammar_new(TmLoad *load);
/* Adds a game's vocabulary whose shape has been checked. Reports entries that can't be elements. */
void tm_grammar_add(TmGrammar *grammar, const TmElement *vocabulary, TmDiagnostics *diagnostics);
/* NULL is fine. */
void tm_grammar_free(TmGrammar *grammar);

/* These give NULL if there is none. */
const TmGroup *tm_grammar_group(const TmGrammar *grammar, const char *name);
const TmElementRule *tm_root_rule(const TmGrammar *grammar, const char *name);
const TmAttributeRule *tm_attribute_rule(const TmElementRule *rule, const char *name);
/* The rule of a child in a file with this root. Stores which of the parent's children it is, unless place is NULL. */
const TmElementRule *tm_child_rule(const TmElementRule *parent, const TmElementRule *root, const char *name,
                                   uint32_t *place);
/* The rule of an element of a tree, found from its root down. */
const TmElementRule *tm_rule_of(const TmGrammar *grammar, const TmElement *element);

/* The TmElementRules of all that an element may hold in a file with this root, or with NULL in any. The caller frees
 * the array. */
GPtrArray *tm_child_rules(const TmElementRule *parent, const TmElementRule *root);
/* What an editor may offer for a value of this type: a vector for g_strfreev(), or NULL. */
char **tm_suggestions(const TmGrammar *grammar, const char *type);
