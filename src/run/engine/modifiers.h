/* Changes to a unit's numeric fields that last for a while. The field itself always holds the result, so reading it
 * costs nothing more; its base is kept beside it for as long as it has a modifier. */
#pragma once

#include "run/engine/interpret.h"

typedef struct TmModifier {
    TmAlarm alarm;           /* of its `for` */
    struct TmModifier *next; /* of its field, the oldest first */
    struct TmModifiedField *modified;
    TmLink *lasts; /* to its giver, or NULL */
    uint64_t serial;
    int64_t by;
    TmReal times;
    char name[]; /* empty if it has none */
} TmModifier;

enum { TM_MOST_TOLD = 4 };

typedef struct TmModifiedField {
    TmLink *link; /* to its unit */
    TmModifier *first;
    const TmVariable *field;
    int64_t unit, base;
    int64_t told[TM_MOST_TOLD]; /* the latest results that the host has been told, which it may yet report back */
    uint32_t told_count;
    bool telling;
} TmModifiedField;

/* A unit's links to its TmModifiedFields. */
static inline const TmLink *tm_modified_fields(const TmWorld *world, int64_t unit) {
    return tm_unit(world, unit)->was_modified ? tm_index_first(&world->index, tm_key(TM_MODIFIED, (uint64_t)unit, 0))
                                              : NULL;
}

/* NULL if the field has no modifier. */
TmModifiedField *tm_find_modified(const TmWorld *world, int64_t unit, const TmVariable *field);
/* These only make the records. The first takes the field's value as its base, and the second changes nothing yet. */
TmModifiedField *tm_modified_new(TmWorld *world, int64_t unit, const TmVariable *field);
TmModifier *tm_modifier_new(TmWorld *world, TmModifiedField *modified, const char *name);
/* (base + every `by`) x every `times`. It stops at the largest number, since a modifier must be able to end. */
int64_t tm_modified_value(const TmModifiedField *modified);

/* The rest may call the host. Those that return a bool give false after tm_fail(). */
bool tm_set_base(TmWorld *world, TmModifiedField *modified, int64_t base);
/* The host has reported a value for the field. */
bool tm_hear_of_modified(TmWorld *world, TmModifiedField *modified, int64_t value);
void tm_end_modifier(TmWorld *world, TmModifier *modifier);
void tm_end_modifiers_of(TmWorld *world, int64_t unit);
TmFlow tm_do_modify(TmWorld *world, const TmNode *node);
TmFlow tm_do_unit_base(TmWorld *world, const TmNode *node);
