/* The host's facts and commands. One table says what each kind holds and does, and drives the checking of a call, the
 * inbox, saves and recordings. */
#pragma once

#include "run/store/state.h"

typedef enum TmFactKind {
    TM_FACT_SPAWNED,
    TM_FACT_MOVED,
    TM_FACT_TELEPORTED,
    TM_FACT_DAMAGED,
    TM_FACT_DIED,
    TM_FACT_REVIVED,
    TM_FACT_REMOVED,
    TM_FACT_CHANGED,
    TM_FACT_DISTANCE,
    TM_FACT_ORDERS,
    TM_FACT_ATTACH,
    TM_FACT_DETACH,
    TM_FACT_PRESENT,
    TM_FACT_PLAYER_CHANGED,
    TM_FACT_ALLIANCE,
    TM_FACT_ORDER_ENDED,
    TM_FACT_EVENT,
    TM_FACT_SET,
    TM_FACT_ENABLE,
    TM_FACT_RUN,
    TM_FACT_ANSWERED,
    TM_FACT_REFUSED,
    TM_FACT_FUNCTION_CHANGED,
    TM_FACT_PLAYER_REMOVED,
    TM_FACT_WALKS,
    TM_FACT_FOLLOWS,
    TM_FACT_KIND_COUNT
} TmFactKind;

typedef struct TmFact {
    uint16_t kind;
    uint16_t mode;
    uint32_t id;
    uint32_t subject;
    uint32_t width; /* of the values that follow it */
} TmFact;

enum { TM_FACT_HEAD = sizeof(TmFact) / sizeof(TmSlot) };

/* A holder is a unit or a player, as the behavior in the fact's id wants. */
typedef enum TmSubject { TM_OF_NOTHING, TM_OF_UNIT, TM_OF_PLAYER, TM_OF_HOLDER } TmSubject;

/* What follows a fact's head. */
typedef enum TmPayload {
    TM_FIXED_VALUES,   /* those that its form lists */
    TM_WITH_POINTS,    /* one such of one slot, and then any number of points */
    TM_VARIABLE_VALUE, /* a value for the variable or field in its id */
    TM_ARGUMENTS,      /* those of the event or behavior in its id, or the answer of the action */
    TM_ORDER_BLOCK,    /* a name, then each order's id and its arguments */
    TM_TICKET          /* saves and recordings give the unit whose order it names */
} TmPayload;

enum { TM_MOST_FACT_VALUES = 3, TM_MOST_FACT_MODES = 3 };

/* One kind of fact. Each `what` is how the message of a wrong call names that part; a part without one isn't there. */
typedef struct TmFactForm {
    const char *word; /* in saves and recordings */
    /* False after tm_fail(). */
    bool (*apply)(TmWorld *world, TmFact *fact);
    TmSubject subject;
    bool needs_living; /* it is ignored if its unit has gone meanwhile */
    struct {
        const char *what;
        trigmap_category category;
        /* Why the host may not name this declaration, or NULL. The function may be NULL too. */
        const char *(*refusal)(const void *decl);
    } id;
    struct {
        const char *what;
        const char *words[TM_MOST_FACT_MODES + 1]; /* in recordings */
    } mode;
    TmPayload payload;
    struct TmFactValue {
        const char *what;
        TmKind kind;
        bool is_never_none;
    } values[TM_MOST_FACT_VALUES + 1];
} TmFactForm;

extern const TmFactForm tm_fact_forms[TM_FACT_KIND_COUNT];

static inline TmFact *tm_fact_at(const TmSlotBuffer *facts, size_t at) {
    return (TmFact *)(void *)(facts->slots + at);
}

static inline TmSlot *tm_fact_values(TmFact *fact) {
    return (TmSlot *)(void *)(fact + 1);
}

/* Within a cascade. */
void tm_fact_apply(TmWorld *world, TmFact *fact);
/* Visits the subject of a fact if it is a unit, and then each of its values but a ticket. */
void tm_fact_each_value(TmWorld *world, TmFact *fact, TmValueVisitor visit, void *context);

int tm_fact_mode_count(const TmFactForm *form);
/* The declaration in its id, which isn't a player's. */
const void *tm_fact_decl(const TmWorld *world, const TmFact *fact);
/* TM_UNIT, TM_PLAYER or TM_NONE. Its id is set. */
TmKind tm_fact_subject_kind(const TmWorld *world, const TmFact *fact);
/* Of a fact with TM_ARGUMENTS. */
TmVariables tm_fact_params(const TmWorld *world, const TmFact *fact);
