/* The host's facts and commands, once they have been checked: how they wait in the inbox, and what they do. */
#ifndef TM_RUN_FACTS_H
#define TM_RUN_FACTS_H

#include "run/cascade.h"

/* Each comment tells what the fact holds beside its subject, which is a unit unless it says otherwise. */
typedef enum TmFactKind {
    TM_FACT_SPAWNED,
    TM_FACT_MOVED,      /* the point */
    TM_FACT_TELEPORTED, /* the point */
    TM_FACT_DAMAGED,    /* source, amount, life */
    TM_FACT_DIED,       /* source */
    TM_FACT_REVIVED,    /* the point */
    TM_FACT_REMOVED,
    TM_FACT_CHANGED,  /* id: the field; its value */
    TM_FACT_DISTANCE, /* the other unit, before, after */
    TM_FACT_ORDERS,   /* mode; the name, then each order's id and its arguments */
    /* The subject is a unit or a player, as the behavior wants: */
    TM_FACT_ATTACH, /* id: the behavior; its arguments */
    TM_FACT_DETACH, /* id: the behavior */
    /* The subject is a player: */
    TM_FACT_PRESENT,        /* mode: it joined */
    TM_FACT_PLAYER_CHANGED, /* id: the field; its value */
    TM_FACT_ALLIANCE,       /* id: the other player; mode: the stance */
    /* No subject: */
    TM_FACT_ORDER_ENDED, /* mode: the outcome; the ticket */
    TM_FACT_EVENT,       /* id: the event; its arguments */
    TM_FACT_SET,         /* id: the variable; its value */
    TM_FACT_ENABLE,      /* id: the trigger; mode: enabled */
    TM_FACT_RUN          /* id: the trigger; mode: checked */
} TmFactKind;

typedef struct TmFact {
    uint16_t kind;
    uint16_t mode;
    uint32_t id;
    uint32_t subject;
    uint32_t width; /* of the values that follow it */
} TmFact;

enum { TM_FACT_HEAD = sizeof(TmFact) / sizeof(TmSlot) };

static inline TmFact *tm_fact_at(const TmTape *facts, size_t at) {
    return (TmFact *)(void *)(facts->slots + at);
}

static inline TmSlot *tm_fact_values(TmFact *fact) {
    return (TmSlot *)(void *)(fact + 1);
}

/* Within a cascade. */
void tm_fact_apply(TmWorld *world, TmFact *fact);
/* Applies the facts that wait, each as a cascade. */
void tm_inbox_apply(TmWorld *world);
/* Takes back the facts from this place of the tape on. The handles of the units that they spawn turn stale, or are
 * left as those of gone units, for when the world may have seen them. */
void tm_facts_drop(TmWorld *world, TmTape *facts, size_t from, bool with_handles);
/* Visits the subject of a fact if it is a unit, and then each of its values in order. */
void tm_fact_each_value(TmWorld *world, TmFact *fact, TmValueVisitor visit, void *context);
void tm_facts_each_value(TmWorld *world, const TmTape *facts, TmValueVisitor visit, void *context);
/* Before the start: the facts that give a variable or a player's field its first value. */
void tm_apply_first_values(TmWorld *world);

#endif
