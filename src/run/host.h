/* The host's bindings, calls into its code, and values on their way in and out. */
#ifndef TM_RUN_HOST_H
#define TM_RUN_HOST_H

#include "run/interpret.h"
#include "run/units.h"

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

/* host.c */
/* Reports all that the map uses and the host hasn't bound. */
void tm_check_bindings(const trigmap_host *host, TmDiagnostics *diagnostics);

/* calls.c: those that return a bool give false after tm_fail() */
/* Does nothing if the entry isn't bound. */
bool tm_call_host(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmSlot *result);
bool tm_request_field(TmWorld *world, const TmBinding *binding, int64_t holder, const TmSlot *value);
bool tm_request_unit(TmWorld *world, int64_t unit, bool *accepted);
/* Starts the queue's first order. False if the host failed it, which has been reported. */
bool tm_start_order(TmWorld *world, const TmOrders *orders);
void tm_stop_order(TmWorld *world, const TmEntry *entry, const trigmap_order *order, trigmap_stop_reason reason);

static inline bool tm_call_binding(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmSlot *result) {
    return binding->native != NULL ? binding->native(world, args, result) : tm_call_host(world, binding, args, result);
}

/* exchange.c */
static inline trigmap_value tm_export(TmWorld *world, const TmType *type, const TmSlot *value) {
    return tm_value_export(&world->values, &world->lent, type, value);
}

trigmap_value *tm_export_args(TmWorld *world, const TmVariables *params, const TmSlot *args);

/* These check what the host gives, and refuse it with a message that starts with `what`. A list that they make is new,
 * but must still be owned before it is stored. */
trigmap_status tm_import(TmWorld *world, const char *what, const TmType *type, trigmap_value value, TmSlot *to);
/* The first `count` of the parameters; those after them take their defaults. */
trigmap_status tm_import_args(TmWorld *world, const TmDecl *callee, const TmVariables *params,
                              const trigmap_value *args, size_t count, TmSlot *to);
trigmap_status tm_import_player(TmWorld *world, const char *what, trigmap_id player, bool may_be_none);
trigmap_status tm_import_point(TmWorld *world, const char *what, trigmap_point point, TmSlot *to);
/* NULL after refusing with TRIGMAP_ERROR_ARGUMENT. */
void *tm_import_id(TmWorld *world, const char *what, trigmap_category category, trigmap_id id);

TM_INLINE trigmap_status tm_import_unit(TmWorld *world, const char *what, trigmap_unit unit, bool may_be_none,
                                        int64_t *place) {
    if (G_UNLIKELY(!tm_unit_place(world, unit, place))) {
        *place = 0;
        return tm_refuse(world, TRIGMAP_ERROR_STALE, "%s has a stale handle", what);
    }
    return unit != 0 || may_be_none ? TRIGMAP_OK : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is none", what);
}

TM_INLINE trigmap_status tm_import_real(TmWorld *world, const char *what, double number, TmSlot *to) {
    return tm_real_from_double(number, &to->i)
               ? TRIGMAP_OK
               : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is NaN, or too large for a real", what);
}

/* Owns each of the arguments. */
bool tm_own_args(TmWorld *world, const TmVariables *params, TmSlot *args);

/* A behavior's parameters, which come first among its variables. */
static inline TmVariables tm_behavior_params(const TmBehavior *behavior) {
    TmVariables params = behavior->variables;
    params.width = behavior->param_count < params.count ? params.at[behavior->param_count]->offset : params.width;
    params.count = behavior->param_count;
    return params;
}

#endif
