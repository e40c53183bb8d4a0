/* What a restored world does first, in its next advance, because it may call the host. */
#pragma once

#include "run/store/state.h"

/* One of the <behave>s of a unit type, placed unit or player. */
typedef struct TmBehaveAt {
    const TmInitialSetup *setup;
    uint32_t place;
    const TmExpr *call;
} TmBehaveAt;

/* What an edit does to one behavior on one holder. */
typedef struct TmInstanceEdit {
    bool detaches, resets, enters_again;
    bool *new_arguments; /* by parameter: it is worked out again from the behave; or NULL */
    TmBehaveAt behave;
} TmInstanceEdit;

typedef struct TmNewBehave {
    uint32_t holder;
    TmBehaveAt behave;
} TmNewBehave;

/* A variable of the map or of an instance, or a local of a run, that is still to get its initial value. */
typedef struct TmNewValue {
    TmInstance *instance;
    uint32_t place;   /* among the map's or the behavior's variables */
    const TmRun *run; /* or NULL */
    const TmGraph *graph;
    const TmVariable *local;
    TmSlot *frame;
} TmNewValue;

typedef struct TmOldShapes {
    TmRegion *region; /* as it is now */
    const TmShape *at;
    uint32_t count;
} TmOldShapes;

typedef struct TmEndedRun {
    const TmTrigger *trigger;
    TmInstance *instance;
} TmEndedRun;

/* It points at instances, runs and watches, which all stay until the first cascade of the next advance has ended. Only
 * a call of the host's can end a run or a watch before that, so those are seen to first. */
typedef struct TmResumption {
    GArray *orders;    /* in the order in which they started */
    GHashTable *ended; /* the places of the units whose order the host has ended, in the inbox */
    GArray *requests;  /* of uint64_t: the serials of those that wait for an answer, in order */
    GPtrArray *marked; /* watches that are still to be tested */
    TmArena arena;

    struct TmArrival *arrival; /* a player that is to be read; then there is nothing else */
    GPtrArray *arrived;        /* the instances of one that has been, which alone have to catch up; or NULL */

    bool adapts;            /* the map or its libraries aren't the save's, so there is the following to catch up with */
    bool is_edited;         /* and it is more than a save can hold */
    GArray *labels;         /* of TmLabelKey: those that runs wait for */
    GArray *ended_runs;     /* of TmEndedRun: those that were dropped */
    GHashTable *restarts;   /* from an instance to an array of the triggers that are started */
    GHashTable *edits;      /* from an instance to its TmInstanceEdit */
    GArray *new_values;     /* of TmNewValue */
    GArray *new_units;      /* of uint32_t: placed ones */
    GPtrArray *new_holders; /* the new players and placed units that have behaviors */
    GArray *new_behaves;    /* of TmNewBehave */
    GArray *reshaped;       /* of TmOldShapes */
} TmResumption;

/* Where carrying over has put each of the save's units. */
typedef struct TmCarried {
    uint32_t count;
    struct {
        uint32_t generation; /* in the save */
        uint32_t place;      /* or 0 */
    } at[];
} TmCarried;

TmResumption *tm_resumption_new(void);
/* NULL is fine. */
void tm_resumption_free(TmResumption *resumption);
void tm_note_orders(TmResumption *resumption, const TmOrders *orders);
void tm_note_ended_order(TmResumption *resumption, const TmOrders *orders);
void tm_note_ended_run(TmResumption *resumption, const TmTrigger *trigger, TmInstance *instance);
void tm_note_restart(TmResumption *resumption, const TmInstance *instance, const TmTrigger *trigger);
void tm_note_new_behave(TmResumption *resumption, uint32_t holder, TmBehaveAt behave);
/* With no instance, one of the map's. */
void tm_note_new_variable(TmResumption *resumption, TmInstance *instance, uint32_t place);
void tm_note_new_local(TmResumption *resumption, const TmRun *run, const TmGraph *graph, const TmVariable *local,
                       TmSlot *frame);
TmInstanceEdit *tm_edit_of(TmResumption *resumption, const TmInstance *instance);
bool tm_has_to_resume(const TmResumption *resumption);
/* Does it all, and frees the world's resumption. */
void tm_resume(TmWorld *world);
