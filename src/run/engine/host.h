/* A host's bindings: for each entry of the vocabulary, the engine's function or the game's. */
#pragma once

#include "run/store/state.h"

/* A built-in action or function. Its arguments lie one after the other. False after tm_fail(). */
typedef bool (*TmNativeFn)(TmWorld *world, const TmSlot *args, TmSlot *result);

/* The built-in actions that a host can bind. */
typedef enum TmRequestKind {
    TM_LOG,
    TM_MESSAGE,
    TM_SHOW_BUTTON,
    TM_HIDE_BUTTON,
    TM_BLOCK_GROUND,
    TM_CLEAR_GROUND,
    TM_ADD_OBJECTIVE,
    TM_COMPLETE_OBJECTIVE,
    TM_FAIL_OBJECTIVE,
    TM_REMOVE_OBJECTIVE,
    TM_SHOW_PROGRESS,
    TM_DEFEAT,
    TM_END_GAME,
    TM_DAMAGE,
    TM_HEAL,
    TM_KILL,
    TM_REVIVE,
    TM_REMOVE_UNIT,
    TM_TELEPORT,
    TM_CREATE_UNIT,
    TM_REQUEST_COUNT
} TmRequestKind;

/* How one action, function, order or field is done. */
typedef struct TmBinding {
    TmNativeFn native;
    const TmDecl *decl; /* a TmEntry, or a field's TmVariable */
    trigmap_call_fn call;
    trigmap_start_fn start;
    trigmap_stop_fn stop;
    void *context;
    const TmVariable *target; /* of an order that has one */
    bool is_hold;
} TmBinding;

struct trigmap_host {
    TmMap *map;
    gint owners;
    gint frozen;                                                           /* it has made a world */
    TmBinding *actions, *functions, *orders, *unit_fields, *player_fields; /* by id */
    const TmBinding *requests[TM_REQUEST_COUNT];
    GString *error;
};
