/* Owns what a failure is about, as topics: each is one thing that the test looked at, with the actions and events that
 * can change it. */
#pragma once

#include "run/debug/debug.h"

typedef struct TmTopic {
    const TmDecl *decl; /* a variable or field to be changed, an action, order or event to happen, a trigger to start */
    const char *actions, *events; /* built-in ones that bear on it, with a space round each name; or NULL */
    const TmExpr *target;         /* a constant: an action whose first argument is another doesn't bear on it */
    const TmBehavior *behavior;   /* if set, only what this behavior and its heirs do bears on it */
    const char *name;             /* of the unit or player that a line must mention; or NULL */
    bool is_settled;              /* it has happened, so the triggers that didn't bring it about are of no interest */
} TmTopic;

typedef struct TmTopics {
    GArray *all; /* of TmTopic */
    const trigmap_world *world;
    const GArray *parts; /* the values of the failed test's parts, or NULL */
    GStringChunk *names;
    GHashTable *followed; /* functions of the map */
} TmTopics;

TmTopics tm_topics_new(const trigmap_world *world, const GArray *parts);
void tm_topics_clear(TmTopics *topics);
/* What an expectation or a wait is for; of any other statement, what it reads. */
void tm_add_topics_of_statement(TmTopics *topics, const TmStmt *stmt);
void tm_add_topics_of_expression(TmTopics *topics, const TmExpr *expr);
void tm_add_topic(TmTopics *topics, TmTopic topic);

/* Whether doing a statement of this trigger or action bears on the topic; and whether an event does. */
bool tm_statement_bears_on(const TmTopic *topic, const TmDecl *owner, const TmStmt *stmt);
bool tm_event_bears_on(const TmTopic *topic, const TmDecl *event);
