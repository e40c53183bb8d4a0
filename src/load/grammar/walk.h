/* What the parts of the shape check share while it walks one file. */
#ifndef TM_LOAD_GRAMMAR_WALK_H
#define TM_LOAD_GRAMMAR_WALK_H

#include "base/names.h"
#include "load/grammar/grammar.h"
#include "load/grammar/words.h"

/* What tm_child_rule() said. */
typedef struct TmKnownChild {
    const TmElementRule *parent, *rule;
    const char *name;
    uint32_t place;
} TmKnownChild;

typedef struct TmShapeWalk {
    TmLoad *load;
    const TmElementRule *root;
    bool in_unit_behavior;
    bool has_namespace;      /* one has been reported, so prefixes follow from that */
    GHashTable *declared;    /* the names of the map's events, actions and triggers to their elements; made on demand */
    TmKnownChild known[128]; /* in this file, by address: most elements share their names */
} TmShapeWalk;

/* The closest name, and whether another is as close. Start with {.guess.wrong = name}. */
typedef struct TmChoice {
    TmGuess guess;
    bool tied;
} TmChoice;

void tm_choice_offer(TmChoice *choice, const char *candidate);
/* Whether the best is so close, and so alone, that a tool may put it in the file. */
bool tm_choice_is_certain(const TmChoice *choice);

/* Reports and repairs an element's attributes and its text. */
void tm_check_attributes(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule);
/* Whether an element's attributes are this rule's, but for misspellings. */
bool tm_attributes_fit(const TmShapeWalk *walk, const TmElement *element, const TmElementRule *rule);

/* Reports an element that its parent's rule doesn't have. If it is clear what was meant, it is renamed; if not, it is
 * marked unknown. Returns the rule by which to check its inside, or NULL. */
const TmElementRule *tm_check_stranger(TmShapeWalk *walk, TmElement *element, const TmElementRule *parent);
/* Appends what may stand in a group's place: "an action", "<circle> or <rect>". */
void tm_describe_group(GString *out, const TmGroup *group);

#endif
