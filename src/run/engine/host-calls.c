/* Makes the calls into the host's code. */
#include "run/engine/host-calls.h"

#include "run/engine/orders.h"
#include "run/store/errors.h"
#include "run/store/exchange.h"
#include "run/store/journal-hooks.h"
#include "run/store/links.h"
#include "run/store/ownership.h"
#include "run/store/trace.h"

static TmHostCall call_of(TmWorld *world, const TmDecl *decl, const trigmap_value *args, size_t count) {
    return (TmHostCall){
        .shown = {.world = world, .id = decl->id, .name = decl->name, .args = args, .arg_count = count}};
}

static void enter_host(TmWorld *world) {
    world->callbacks++;
    tm_spend(world, TM_WORK_OF_UNIT);
}

static void leave_host(TmWorld *world) {
    if (--world->callbacks == 0)
        tm_arena_reset(&world->lent);
}

static void open_call(TmWorld *world, TmHostCall *call) {
    call->shown.serial = ++world->calls_made;
    call->outer = world->call;
    world->call = call;
    enter_host(world);
}

/* False after tm_fail(). */
static bool close_call(TmWorld *world, TmHostCall *call) {
    leave_host(world);
    world->call = call->outer;
    const TmType *answer = call->answered ? call->type : NULL;
    TM_RECORD(world, returned, world, call->failure,
              call->deferred ? TM_CALL_DEFERRED : (call->refused ? TM_CALL_REFUSED : TM_CALL_RETURNED), answer,
              call->result);
    if (call->failure == NULL)
        return true;
    tm_fail(world, "host-failed", "the game's '%s' failed: %s", call->shown.name, call->failure);
    g_free(call->failure);
    return false;
}

static bool make_call(TmWorld *world, const TmBinding *binding, TmHostCall *call) {
    open_call(world, call);
    binding->call(binding->context, &call->shown);
    return close_call(world, call);
}

/* An optional `to` that is left out isn't passed. It comes last. */
static TmVariables given_params(const TmEntry *entry, const TmSlot *args) {
    TmVariables params = entry->params;
    const TmVariable *last = params.count > 0 ? params.at[params.count - 1] : NULL;
    params.count -= last != NULL && last->each && last->optional && args[last->offset].i == TRIGMAP_NEVER;
    return params;
}

static bool is_for_nobody(const TmWorld *world, const TmVariables *params, const TmSlot *args) {
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        if (param->each && param->type->kind == TM_PLAYER && !tm_player_exists(world, args[param->offset].i))
            return true;
    }
    return false;
}

/* The language of the player that an action is for: the one with `each`, or else its only one. NULL if there is none,
 * or nothing to read. */
static const char *language_of_reader(const TmWorld *world, const TmEntry *entry, const TmVariables *params,
                                      const TmSlot *args) {
    const TmVariable *reader = NULL;
    uint32_t players = 0;
    bool has_texts = false;
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        has_texts |= param->type->has_texts;
        players += param->type->kind == TM_PLAYER;
        if (param->type->kind == TM_PLAYER && (reader == NULL || param->each))
            reader = param;
    }
    if (!has_texts || entry->decl.category != TRIGMAP_ACTIONS || reader == NULL || (players > 1 && !reader->each))
        return NULL;
    return tm_player_exists(world, args[reader->offset].i) ? tm_language_of(world, args[reader->offset].i) : NULL;
}

const trigmap_value *tm_call_args_in(TmWorld *world, const TmHostCall *call, const char *language) {
    if (call->args == NULL)
        return call->shown.args;
    world->values.language = language;
    const trigmap_value *args = tm_export_args(world, &call->params, call->args);
    world->values.language = NULL;
    return args;
}

bool tm_ask_host(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmHostCall *call) {
    const TmEntry *entry = (const TmEntry *)binding->decl;
    TmVariables params = given_params(entry, args);
    if (is_for_nobody(world, &params, args)) {
        call->refused = true;
        return true;
    }
    const char *language = language_of_reader(world, entry, &params, args);
    if (tm_tracing(world) && entry->decl.category == TRIGMAP_ACTIONS) {
        GString *text = g_string_new(NULL);
        world->values.language = language;
        tm_format_call(world, text, entry->decl.name, &params, args);
        world->values.language = NULL;
        tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, tm_trace_source(world), text);
    }
    if (call->type != NULL)
        tm_copy_slots(call->result, entry->value != NULL ? entry->value->constant : entry->type->zero,
                      entry->type->width);
    if (binding->call == NULL)
        return true;
    for (uint32_t i = 0; i < entry->params.count; i++) {
        const TmVariable *param = entry->params.at[i];
        if (param->type->has_objects && !tm_spend_on_value(world, param->type, args + param->offset))
            return false;
    }
    world->values.language = language;
    TM_RECORD(world, request, world, &entry->decl, &params, args);
    call->params = params;
    call->args = args;
    call->shown = call_of(world, &entry->decl, tm_call_args_in(world, call, language), params.count).shown;
    return make_call(world, binding, call);
}

bool tm_call_host(TmWorld *world, const TmBinding *binding, const TmSlot *args, TmSlot *result) {
    const TmEntry *entry = (const TmEntry *)binding->decl;
    TmHostCall call = {.type = result != NULL ? entry->type : NULL, .result = result};
    if (entry->is_watchable)
        tm_track_function(world, entry, args);
    return tm_ask_host(world, binding, args, &call) &&
           (result == NULL || binding->call == NULL || tm_own(world, entry->type, result, false));
}

void tm_track_function(TmWorld *world, const TmEntry *function, const TmSlot *args) {
    if (!tm_tracks_all(world))
        return;
    tm_track_read(world, tm_function_key(function->decl.id, 0, false));
    for (uint32_t i = 0; i < function->params.count; i++) {
        const TmVariable *param = function->params.at[i];
        if (param->type->kind == TM_UNIT || param->type->kind == TM_PLAYER)
            tm_track_read(world,
                          tm_function_key(function->decl.id, args[param->offset].i, param->type->kind == TM_PLAYER));
    }
}

bool tm_request_field(TmWorld *world, const TmBinding *binding, int64_t holder, const TmSlot *value) {
    const TmVariable *field = (const TmVariable *)binding->decl;
    const TmType *holder_type = tm_simple_type(world->map, field->storage == TM_UNIT_FIELD ? TM_UNIT : TM_PLAYER);
    const trigmap_value args[] = {tm_export(world, holder_type, &(TmSlot){.i = holder}),
                                  tm_export(world, field->type, value)};
    TM_RECORD(world, field, world, field, holder, value);
    TmHostCall call = call_of(world, &field->decl, args, G_N_ELEMENTS(args));
    return make_call(world, binding, &call);
}

bool tm_request_unit(TmWorld *world, int64_t unit, bool *accepted) {
    const TmBinding *binding = world->host->requests[TM_CREATE_UNIT];
    TmSlot *fields = tm_unit(world, unit)->fields;
    const trigmap_value args[] = {trigmap_unit_value(tm_unit_handle(world, unit)),
                                  trigmap_id_value(TRIGMAP_UNIT_TYPE, (trigmap_id)fields[TM_UNIT_KIND].i),
                                  trigmap_id_value(TRIGMAP_PLAYER, (trigmap_id)fields[TM_UNIT_OWNER].i),
                                  trigmap_point_value(tm_point_to_host(fields + TM_UNIT_XY))};
    TM_RECORD(world, creation, world, unit);
    TmHostCall call = call_of(world, binding->decl, args, G_N_ELEMENTS(args));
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
    TmHostCall call =
        call_of(world, &entry->decl, tm_export_args(world, &entry->params, orders->first->args), entry->params.count);
    /* The host may end the order, and still ask for its texts. */
    for (uint32_t i = 0; i < entry->params.count && call.args == NULL; i++) {
        if (entry->params.at[i]->type->has_texts) {
            call.params = entry->params;
            call.args = tm_arena_copy(&world->lent, orders->first->args, entry->params.width * sizeof(TmSlot));
        }
    }
    trigmap_order order = {.ticket = tm_ticket(world, orders, orders->serial),
                           .unit = tm_unit_handle(world, orders->unit),
                           .resumed = orders->resumed,
                           .progress = orders->first->progress};
    TM_RECORD(world, start, world, orders);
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
        TM_RECORD(world, stop, world, entry, order, reason);
        enter_host(world);
        binding->stop(binding->context, world, order, reason);
        leave_host(world);
        TM_RECORD(world, returned, world, NULL, TM_CALL_RETURNED, NULL, NULL);
    }
}
