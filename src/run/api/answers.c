/* The public calls by which a host answers a request from inside its callback. */
#include "run/engine/host-calls.h"
#include "run/store/errors.h"
#include "run/store/exchange.h"
#include "run/store/journal-hooks.h"
#include "run/store/stack.h"

static void note_failure(TmHostCall *call, const char *message) {
    if (call->failure == NULL)
        call->failure = g_utf8_make_valid(message, -1);
}

/* What the host passes may be a copy. NULL if there is no such call, and then the status tells why. */
static TmHostCall *find_call(const trigmap_call *shown, trigmap_status *status) {
    if (shown == NULL || shown->world == NULL) {
        *status = TRIGMAP_ERROR_ARGUMENT;
        return NULL;
    }
    TmHostCall *call = shown->world->call;
    while (call != NULL && call->shown.serial != shown->serial)
        call = call->outer;
    *status = call != NULL ? TRIGMAP_OK
                           : tm_refuse(shown->world, TRIGMAP_ERROR_STATE, "this request's callback has returned");
    return call;
}

trigmap_status trigmap_call_return(const trigmap_call *call, trigmap_value value) {
    trigmap_status status = TRIGMAP_OK;
    TmHostCall *whole = find_call(call, &status);
    if (whole == NULL)
        return status;
    TmWorld *world = call->world;
    if (whole->type == NULL) {
        status = tm_refuse(world, TRIGMAP_ERROR_TYPE, "'%s' takes no answer", whole->shown.name);
    } else {
        TmSlot *answer = tm_stack_push(world, whole->type->width);
        status = tm_import(world, "the answer", whole->type, value, answer);
        tm_copy_slots(whole->result, answer, status == TRIGMAP_OK ? whole->type->width : 0);
        tm_stack_pop(world, answer);
        whole->answered = whole->answered || status == TRIGMAP_OK;
    }
    if (status != TRIGMAP_OK)
        note_failure(whole, world->reports.wrong_call->str);
    return status;
}

trigmap_status trigmap_call_fail(const trigmap_call *call, const char *message) {
    trigmap_status status = TRIGMAP_OK;
    TmHostCall *whole = find_call(call, &status);
    if (whole == NULL)
        return status;
    if (message == NULL)
        return tm_refuse(call->world, TRIGMAP_ERROR_ARGUMENT, "the message is NULL");
    note_failure(whole, message);
    return TRIGMAP_OK;
}

trigmap_status trigmap_call_refuse(const trigmap_call *call) {
    trigmap_status status = TRIGMAP_OK;
    TmHostCall *whole = find_call(call, &status);
    if (whole == NULL)
        return status;
    whole->refused = whole->can_refuse;
    return whole->refused ? TRIGMAP_OK
                          : tm_refuse(call->world, TRIGMAP_ERROR_STATE,
                                      "only create_unit can be refused, and this is '%s'", whole->shown.name);
}

trigmap_status trigmap_report_error(trigmap_world *world, const char *message) {
    if (world == NULL || message == NULL)
        return world != NULL ? tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the message is NULL") : TRIGMAP_ERROR_ARGUMENT;
    if (world->callbacks == 0 || world->reporting) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE,
                         "an error can be reported only from a request's or an order's callback");
    }
    char *valid = g_utf8_make_valid(message, -1);
    TM_RECORD(world, error, world, valid);
    tm_fail(world, "host-failed", "the game failed: %s", valid);
    g_free(valid);
    tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
    return TRIGMAP_OK;
}
