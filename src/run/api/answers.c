/* The public calls by which a host answers a request: from inside its callback, or later by a ticket. */
#include "run/api/inputs.h"
#include "run/api/world.h"
#include "run/engine/answered-actions.h"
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

const trigmap_value *trigmap_call_args_in(const trigmap_call *call, const char *language) {
    trigmap_status status = TRIGMAP_OK;
    const TmHostCall *whole = find_call(call, &status);
    if (whole != NULL && language == NULL)
        tm_refuse(call->world, TRIGMAP_ERROR_ARGUMENT, "the language is NULL");
    return whole != NULL && language != NULL ? tm_call_args_in(call->world, whole, language) : NULL;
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
        whole->deferred = false;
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
    whole->deferred = false;
    return whole->refused ? TRIGMAP_OK
                          : tm_refuse(call->world, TRIGMAP_ERROR_STATE,
                                      "only create_unit and an action that can fail may be refused, and this is '%s'",
                                      whole->shown.name);
}

trigmap_status trigmap_call_defer(const trigmap_call *call, trigmap_ticket *ticket) {
    trigmap_status status = TRIGMAP_OK;
    TmHostCall *whole = find_call(call, &status);
    if (whole == NULL)
        return status;
    if (whole->action == NULL)
        return tm_refuse(call->world, TRIGMAP_ERROR_STATE, "'%s' neither answers nor can fail", whole->shown.name);
    if (ticket == NULL)
        return tm_refuse(call->world, TRIGMAP_ERROR_ARGUMENT, "the ticket needs a place");
    whole->deferred = true;
    whole->refused = whole->answered = false;
    *ticket = tm_request_ticket(call->world, whole->request_serial);
    return TRIGMAP_OK;
}

uint64_t trigmap_call_request_id(const trigmap_call *call) {
    trigmap_status status = TRIGMAP_OK;
    const TmHostCall *whole = find_call(call, &status);
    return whole != NULL && whole->action != NULL ? tm_request_id(call->world, whole) : 0;
}

/* The host may answer a ticket before the callback in which it took it has returned. */
static TmHostCall *open_call_of(const TmWorld *world, trigmap_ticket ticket) {
    TmHostCall *call = world->call;
    while (call != NULL && !(call->deferred && call->request_serial == tm_request_serial(world, ticket)))
        call = call->outer;
    return call;
}

trigmap_id trigmap_awaited_action(const trigmap_world *world, trigmap_ticket ticket) {
    if (world == NULL)
        return 0;
    const TmHostCall *call = open_call_of(world, ticket);
    const TmEntry *action = call != NULL ? call->action : tm_awaited_action(world, tm_request_serial(world, ticket));
    return action != NULL ? action->decl.id : 0;
}

/* The value is NULL for a refusal. */
static trigmap_status send_answer(TmWorld *world, trigmap_ticket ticket, const trigmap_value *value) {
    trigmap_status status = tm_may_change(world);
    trigmap_id id = status == TRIGMAP_OK ? trigmap_awaited_action(world, ticket) : 0;
    if (id == 0)
        return status;
    bool has_value = value != NULL && (value->kind != TRIGMAP_NONE ||
                                       ((const TmEntry *)tm_map_get(world->map, TRIGMAP_ACTIONS, id))->type != NULL);
    TmHostCall *call = open_call_of(world, ticket);
    if (call != NULL) {
        call->deferred = false;
        return value == NULL ? trigmap_call_refuse(&call->shown)
                             : (has_value ? trigmap_call_return(&call->shown, *value) : TRIGMAP_OK);
    }
    const trigmap_value values[] = {trigmap_int_value((int64_t)tm_request_serial(world, ticket)),
                                    has_value ? *value : trigmap_none_value()};
    return tm_send_fact(world, value != NULL ? TM_FACT_ANSWERED : TM_FACT_REFUSED,
                        &(TmFactArgs){.id = id, .values = values, .count = 1 + has_value});
}

trigmap_status trigmap_answer(trigmap_world *world, trigmap_ticket ticket, trigmap_value value) {
    return send_answer(world, ticket, &value);
}

trigmap_status trigmap_refuse(trigmap_world *world, trigmap_ticket ticket) {
    return send_answer(world, ticket, NULL);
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
