/* Calls into the host's code, and its answers. */
#include "run/host.h"

#include "run/cascade.h"
#include "run/heap.h"
#include "run/orders.h"
#include "run/record/record.h"
#include "run/report.h"
#include "run/units.h"

typedef struct TmHostCall {
    trigmap_call shown;
    struct TmHostCall *outer;
    const TmType *type; /* of the answer, or NULL if it takes none */
    TmSlot *result;
    bool can_refuse;
    bool refused, answered;
    char *failure; /* or NULL */
} Call;

static Call call_of(TmWorld *world, const TmDecl *decl, const trigmap_value *args, size_t count) {
    return (Call){.shown = {.world = world, .id = decl->id, .name = decl->name, .args = args, .arg_count = count}};
}

static void enter_host(TmWorld *world) {
    world->callbacks++;
    tm_spend(world, TM_EFFORT_OF_UNIT);
}

static void leave_host(TmWorld *world) {
    if (--world->callbacks == 0)
        tm_arena_reset(&world->lent);
}

static void open_call(TmWorld *world, Call *call) {
    call->shown.serial = ++world->calls_made;
    call->outer = world->call;
    world->call = call;
    enter_host(world);
}

/* False after tm_fail(). */
static bool close_call(TmWorld *world, Call *call) {
    leave_host(world);
    world->call = call->outer;
    const TmType *answer = call->answered ? call->type : NULL;
    TM_RECORD(world, tm_record_return(world, call->failure, call->refused, answer, call->result));
    if (call->failure == NULL)
        return true;
    tm_fail(world, "host-failed", "the game's '%s' failed: %s", call->shown.name, call->failure);
    g_free(call->failure);
    return false;
}

static bool make_call(TmWorld *world, const TmBinding *binding, Call *call) {
    open_call(world, call);
    binding->call(binding->context, &call->shown);
    return close_call(world, call);
}

static bool is_for_nobody(const TmEntry *entry, const TmSlot *args) {
    for (uint32_t i = 0; i < entry->params.count; i++) {
        const TmVariable *param = entry->params.at[i];
        if (param->each && param->type->kind == TM_PLAYER && args[param->offset].i == 0)
            return true;
    }
    return false;
}

bool tm_call_host(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmSlot *result) {
    const TmEntry *entry = (const TmEntry *)binding->decl;
    if (is_for_nobody(entry, args))
        return true;
    if (tm_tracing(world) && result == NULL) {
        GString *text = g_string_new(NULL);
        tm_format_call(world, text, entry->decl.name, &entry->params, args);
        tm_trace_line(world, TRIGMAP_TRACE_EFFECT, tm_about_now(world), text->str);
        g_string_free(text, TRUE);
    }
    if (result != NULL)
        tm_copy_slots(result, entry->value != NULL ? entry->value->constant : entry->type->zero, entry->type->width);
    if (binding->call == NULL)
        return true;
    for (uint32_t i = 0; i < entry->params.count; i++) {
        const TmVariable *param = entry->params.at[i];
        if (param->type->has_objects && !tm_spend_on_value(world, param->type, args + param->offset))
            return false;
    }
    TM_RECORD(world, tm_record_request(world, entry, args));
    Call call = call_of(world, &entry->decl, tm_export_args(world, &entry->params, args), entry->params.count);
    call.type = result != NULL ? entry->type : NULL;
    call.result = result;
    return make_call(world, binding, &call) && (result == NULL || tm_own(world, entry->type, result, false));
}

bool tm_request_field(TmWorld *world, const TmBinding *binding, int64_t holder, const TmSlot *value) {
    const TmVariable *field = (const TmVariable *)binding->decl;
    const TmType *holder_type = tm_simple_type(world->map, field->storage == TM_UNIT_FIELD ? TM_UNIT : TM_PLAYER);
    const trigmap_value args[] = {tm_export(world, holder_type, &(TmSlot){.i = holder}),
                                  tm_export(world, field->type, value)};
    TM_RECORD(world, tm_record_field(world, field, holder, value));
    Call call = call_of(world, &field->decl, args, G_N_ELEMENTS(args));
    return make_call(world, binding, &call);
}

bool tm_request_unit(TmWorld *world, int64_t unit, bool *accepted) {
    const TmBinding *binding = world->host->requests[TM_CREATE_UNIT];
    TmSlot *fields = tm_unit(world, unit)->fields;
    const trigmap_value args[] = {trigmap_unit_value(tm_unit_handle(world, unit)),
                                  trigmap_id_value(TRIGMAP_UNIT_TYPE, (trigmap_id)fields[TM_UNIT_KIND].i),
                                  trigmap_id_value(TRIGMAP_PLAYER, (trigmap_id)fields[TM_UNIT_OWNER].i),
                                  trigmap_point_value(tm_point_to_host(fields + TM_UNIT_XY))};
    TM_RECORD(world, tm_record_creation(world, unit));
    Call call = call_of(world, binding->decl, args, G_N_ELEMENTS(args));
    call.type = tm_simple_type(world->map, TM_POINT);
    call.result = fields + TM_UNIT_XY;
    call.can_refuse = true;
    bool fine = make_call(world, binding, &call);
    *accepted = !call.refused;
    return fine;
}

bool tm_start_order(TmWorld *world, const TmOrders *orders) {
    const TmEntry *entry = orders->first->entry;
    const TmBinding *binding = &world->host->orders[entry->decl.id];
    Call call =
        call_of(world, &entry->decl, tm_export_args(world, &entry->params, orders->first->args), entry->params.count);
    trigmap_order order = {.ticket = tm_ticket(world, orders, orders->serial),
                           .unit = tm_unit_handle(world, orders->unit),
                           .resumed = orders->resumed,
                           .progress = orders->first->progress};
    TM_RECORD(world, tm_record_start(world, orders));
    open_call(world, &call);
    binding->start(binding->context, &call.shown, &order);
    if (close_call(world, &call))
        return true;
    tm_report_fault(world, entry->decl.span);
    return false;
}

void tm_stop_order(TmWorld *world, const TmEntry *entry, const trigmap_order *order, trigmap_stop_reason reason) {
    const TmBinding *binding = &world->host->orders[entry->decl.id];
    if (binding->stop != NULL) {
        TM_RECORD(world, tm_record_stop(world, entry, order, reason));
        enter_host(world);
        binding->stop(binding->context, world, order, reason);
        leave_host(world);
        TM_RECORD(world, tm_record_return(world, NULL, false, NULL, NULL));
    }
}

static void note_failure(Call *call, const char *message) {
    if (call->failure == NULL)
        call->failure = g_utf8_make_valid(message, -1);
}

/* What the host passes may be a copy. NULL if there is no such call, and then the status tells why. */
static Call *find_call(const trigmap_call *shown, trigmap_status *status) {
    if (shown == NULL || shown->world == NULL) {
        *status = TRIGMAP_ERROR_ARGUMENT;
        return NULL;
    }
    Call *call = shown->world->call;
    while (call != NULL && call->shown.serial != shown->serial)
        call = call->outer;
    *status = call != NULL ? TRIGMAP_OK
                           : tm_refuse(shown->world, TRIGMAP_ERROR_STATE, "this request's callback has returned");
    return call;
}

trigmap_status trigmap_call_return(const trigmap_call *call, trigmap_value value) {
    trigmap_status status = TRIGMAP_OK;
    Call *whole = find_call(call, &status);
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
    Call *whole = find_call(call, &status);
    if (whole == NULL)
        return status;
    if (message == NULL)
        return tm_refuse(call->world, TRIGMAP_ERROR_ARGUMENT, "the message is NULL");
    note_failure(whole, message);
    return TRIGMAP_OK;
}

trigmap_status trigmap_call_refuse(const trigmap_call *call) {
    trigmap_status status = TRIGMAP_OK;
    Call *whole = find_call(call, &status);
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
    TM_RECORD(world, tm_record_error(world, valid));
    tm_fail(world, "host-failed", "the game failed: %s", valid);
    g_free(valid);
    tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
    return TRIGMAP_OK;
}
