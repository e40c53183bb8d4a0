/* A host's table of bindings: for each entry of the vocabulary, the engine's function or the game's. */
#include "run/api/host.h"

#include "run/builtins/natives.h"

static const char *const request_names[TM_REQUEST_COUNT] = {
    [TM_LOG] = "log",
    [TM_MESSAGE] = "message",
    [TM_SHOW_BUTTON] = "show_button",
    [TM_HIDE_BUTTON] = "hide_button",
    [TM_BLOCK_GROUND] = "block_ground",
    [TM_CLEAR_GROUND] = "clear_ground",
    [TM_ADD_OBJECTIVE] = "add_objective",
    [TM_COMPLETE_OBJECTIVE] = "complete_objective",
    [TM_FAIL_OBJECTIVE] = "fail_objective",
    [TM_REMOVE_OBJECTIVE] = "remove_objective",
    [TM_SHOW_PROGRESS] = "show_progress",
    [TM_DEFEAT] = "defeat",
    [TM_END_GAME] = "end_game",
    [TM_DAMAGE] = "damage",
    [TM_HEAL] = "heal",
    [TM_KILL] = "kill",
    [TM_REVIVE] = "revive",
    [TM_REMOVE_UNIT] = "remove_unit",
    [TM_TELEPORT] = "teleport",
    [TM_CREATE_UNIT] = "create_unit",
};

static TmBinding *make_bindings(const TmMap *map, trigmap_category category) {
    TmBinding *bindings = g_new0(TmBinding, tm_map_count(map, category) + 1);
    for (uint32_t id = 1; id <= tm_map_count(map, category); id++) {
        TmBinding *binding = &bindings[id];
        binding->decl = tm_map_get(map, category, id);
        const TmEntry *entry = (const TmEntry *)binding->decl;
        if (category == TRIGMAP_ACTIONS || category == TRIGMAP_FUNCTIONS) {
            binding->native = tm_find_native(entry->native);
        } else if (category == TRIGMAP_ORDERS) {
            const TmVariable *target = tm_variables_find(&entry->params, "target");
            binding->target = target != NULL && target->type->kind == TM_UNIT ? target : NULL;
            binding->is_hold = g_strcmp0(entry->native, "hold") == 0;
        }
    }
    return bindings;
}

trigmap_host *trigmap_host_new(trigmap_map *map) {
    if (map == NULL)
        return NULL;
    trigmap_host *host = g_new0(trigmap_host, 1);
    host->map = trigmap_map_retain(map);
    host->owners = 1;
    host->actions = make_bindings(map, TRIGMAP_ACTIONS);
    host->functions = make_bindings(map, TRIGMAP_FUNCTIONS);
    host->orders = make_bindings(map, TRIGMAP_ORDERS);
    host->unit_fields = make_bindings(map, TRIGMAP_UNIT_FIELDS);
    host->player_fields = make_bindings(map, TRIGMAP_PLAYER_FIELDS);
    host->error = g_string_new(NULL);
    for (int kind = 0; kind < TM_REQUEST_COUNT; kind++) {
        const TmDecl *action = tm_map_built_in(map, TRIGMAP_ACTIONS, request_names[kind]);
        host->requests[kind] = &host->actions[action->id];
    }
    return host;
}

void trigmap_host_free(trigmap_host *host) {
    if (host == NULL || !g_atomic_int_dec_and_test(&host->owners))
        return;
    g_free(host->actions);
    g_free(host->functions);
    g_free(host->orders);
    g_free(host->unit_fields);
    g_free(host->player_fields);
    g_string_free(host->error, TRUE);
    trigmap_map_free(host->map);
    g_free(host);
}

trigmap_map *trigmap_host_map(const trigmap_host *host) {
    return host != NULL ? host->map : NULL;
}

const char *trigmap_host_error(const trigmap_host *host) {
    return host != NULL ? host->error->str : "there is no host";
}

static trigmap_status refuse(trigmap_host *host, trigmap_status status, const char *name, const char *why) {
    g_string_printf(host->error, "can't bind '%s': %s", name != NULL ? name : "(NULL)", why);
    return status;
}

static trigmap_status may_bind(trigmap_host *host, const char *name) {
    if (host == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (name == NULL)
        return refuse(host, TRIGMAP_ERROR_ARGUMENT, name, "it needs a name");
    return g_atomic_int_get(&host->frozen)
               ? refuse(host, TRIGMAP_ERROR_STATE, name, "the host has made a world already")
               : TRIGMAP_OK;
}

static TmBinding *find_bindable(trigmap_host *host, const char *name) {
    const TmDecl *action = tm_map_find(host->map, TRIGMAP_ACTIONS, name);
    const TmDecl *function = tm_map_find(host->map, TRIGMAP_FUNCTIONS, name);
    if (action != NULL && action->origin != TRIGMAP_BUILT_IN)
        return &host->actions[action->id];
    if (function != NULL && function->origin != TRIGMAP_BUILT_IN)
        return &host->functions[function->id];
    for (int kind = 0; action != NULL && kind < TM_REQUEST_COUNT; kind++)
        if (host->requests[kind]->decl == action)
            return &host->actions[action->id];
    return NULL;
}

trigmap_status trigmap_bind(trigmap_host *host, const char *name, trigmap_call_fn callback, void *context) {
    trigmap_status status = may_bind(host, name);
    if (status != TRIGMAP_OK)
        return status;
    TmBinding *binding = find_bindable(host, name);
    if (binding == NULL) {
        bool is_order = tm_map_find(host->map, TRIGMAP_ORDERS, name) != NULL;
        return refuse(host, TRIGMAP_ERROR_ARGUMENT, name,
                      is_order ? "it is an order, which trigmap_bind_order() binds"
                               : "it is neither a request nor an action or function of the game's");
    }
    binding->call = callback;
    binding->context = context;
    return TRIGMAP_OK;
}

static trigmap_status bind_field(trigmap_host *host, trigmap_category category, const char *name,
                                 trigmap_call_fn callback, void *context) {
    trigmap_status status = may_bind(host, name);
    if (status != TRIGMAP_OK)
        return status;
    bool of_unit = category == TRIGMAP_UNIT_FIELDS;
    const TmVariable *field = tm_map_find(host->map, category, name);
    if (field == NULL || field->read_only)
        return refuse(host, TRIGMAP_ERROR_ARGUMENT, name, "there is no such field that a map can set");
    if (field->type->has_lists || (of_unit && field->offset == TM_UNIT_LIFE_PERCENT)) {
        return refuse(host, TRIGMAP_ERROR_ARGUMENT, name,
                      field->type->has_lists ? "it holds a list" : "setting it sets 'life', so bind that");
    }
    TmBinding *binding = &(of_unit ? host->unit_fields : host->player_fields)[field->decl.id];
    binding->call = callback;
    binding->context = context;
    return TRIGMAP_OK;
}

trigmap_status trigmap_bind_field(trigmap_host *host, const char *name, trigmap_call_fn callback, void *context) {
    return bind_field(host, TRIGMAP_UNIT_FIELDS, name, callback, context);
}

trigmap_status trigmap_bind_player_field(trigmap_host *host, const char *name, trigmap_call_fn callback,
                                         void *context) {
    return bind_field(host, TRIGMAP_PLAYER_FIELDS, name, callback, context);
}

trigmap_status trigmap_bind_order(trigmap_host *host, const char *name, trigmap_start_fn start, trigmap_stop_fn stop,
                                  void *context) {
    trigmap_status status = may_bind(host, name);
    if (status != TRIGMAP_OK)
        return status;
    const TmDecl *order = tm_map_find(host->map, TRIGMAP_ORDERS, name);
    if (order == NULL || host->orders[order->id].is_hold) {
        return refuse(host, TRIGMAP_ERROR_ARGUMENT, name,
                      order == NULL ? "there is no such order" : "it is the engine's");
    }
    TmBinding *binding = &host->orders[order->id];
    binding->start = start;
    binding->stop = stop;
    binding->context = context;
    return TRIGMAP_OK;
}

static void check_category(const trigmap_host *host, const TmBinding *bindings, trigmap_category category,
                           const char *what, TmDiagnostics *diagnostics) {
    for (uint32_t id = 1; id <= tm_map_count(host->map, category); id++) {
        const TmBinding *binding = &bindings[id];
        bool is_order = category == TRIGMAP_ORDERS;
        bool is_missing = is_order ? binding->start == NULL && !binding->is_hold
                                   : binding->call == NULL && binding->decl->origin != TRIGMAP_BUILT_IN;
        if (is_missing && binding->decl->uses > 0) {
            TmSpan span = binding->decl->origin != TRIGMAP_BUILT_IN ? binding->decl->span
                                                                    : (TmSpan){.source = host->map->sources->pdata[0]};
            TmDiagnostic *error =
                tm_error(diagnostics, span, "unbound-entry", "the map uses the %s '%s', which the host hasn't bound",
                         what, binding->decl->name);
            tm_help(error, "bind it with %s()", is_order ? "trigmap_bind_order" : "trigmap_bind");
        }
    }
}

void tm_check_bindings(const trigmap_host *host, TmDiagnostics *diagnostics) {
    check_category(host, host->actions, TRIGMAP_ACTIONS, "action", diagnostics);
    check_category(host, host->orders, TRIGMAP_ORDERS, "order", diagnostics);
    check_category(host, host->functions, TRIGMAP_FUNCTIONS, "function", diagnostics);
}
