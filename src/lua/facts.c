/* The methods that tell a world what has happened in the game. */
#include "lua/rows.h"

static int add_player(TmLuaScope *scope) {
    trigmap_id player = 0;
    return tm_lua_check(scope, trigmap_add_player(scope->world, tm_lua_take_text(scope, 2, "name"), &player));
}

static int player_joined(TmLuaScope *scope) {
    return tm_lua_check(scope, trigmap_player_joined(scope->world, tm_lua_take_player(scope, 2, "player")));
}

static int player_left(TmLuaScope *scope) {
    return tm_lua_check(scope, trigmap_player_left(scope->world, tm_lua_take_player(scope, 2, "player")));
}

static int player_changed(TmLuaScope *scope) {
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    const trigmap_info *field = tm_lua_take_info(scope, 3, TRIGMAP_PLAYER_FIELDS);
    trigmap_value value = tm_lua_take_value(scope, 4, field->name, field->type);
    return tm_lua_check(scope, trigmap_player_changed(scope->world, player, field->id, value));
}

static int unit_spawned(TmLuaScope *scope) {
    trigmap_id type = tm_lua_take_info(scope, 2, TRIGMAP_UNIT_TYPES)->id;
    trigmap_id owner = tm_lua_take_player(scope, 3, "owner");
    trigmap_point at = tm_lua_take_point(scope, 4, "at");
    uint64_t id = lua_isnoneornil(scope->L, 5) ? 0 : (uint64_t)tm_lua_take_integer(scope, 5, "id");
    trigmap_unit unit = 0;
    tm_lua_check(scope, trigmap_unit_spawned(scope->world, type, owner, at, id, &unit));
    lua_pushinteger(scope->L, (lua_Integer)unit);
    return 1;
}

static int unit_damaged(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    trigmap_unit source = tm_lua_take_unit(scope, 3, "source");
    double amount = tm_lua_take_number(scope, 4, "amount");
    double life = tm_lua_take_number(scope, 5, "life");
    return tm_lua_check(scope, trigmap_unit_damaged(scope->world, unit, source, amount, life));
}

static int units_damaged(TmLuaScope *scope) {
    enum { WIDTH = 4 };
    size_t count = tm_lua_take_row_count(scope, 2, "hits", WIDTH);
    trigmap_hit *hits = tm_lua_alloc(scope, count, sizeof *hits);
    for (size_t i = 0; i < count; i++) {
        lua_Integer first = (lua_Integer)i * WIDTH + 1;
        hits[i].unit = tm_lua_take_row_unit(scope, 2, first, "unit");
        hits[i].source = tm_lua_take_row_unit(scope, 2, first + 1, "source");
        hits[i].amount = tm_lua_take_row_number(scope, 2, first + 2, "amount");
        hits[i].life = tm_lua_take_row_number(scope, 2, first + 3, "life");
        lua_pop(scope->L, WIDTH);
    }
    return tm_lua_check(scope, trigmap_units_damaged(scope->world, hits, count));
}

static int unit_died(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    return tm_lua_check(scope, trigmap_unit_died(scope->world, unit, tm_lua_take_unit(scope, 3, "source")));
}

static int unit_removed(TmLuaScope *scope) {
    return tm_lua_check(scope, trigmap_unit_removed(scope->world, tm_lua_take_unit(scope, 2, "unit")));
}

static int unit_changed(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    const trigmap_info *field = tm_lua_take_info(scope, 3, TRIGMAP_UNIT_FIELDS);
    trigmap_value value = tm_lua_take_value(scope, 4, field->name, field->type);
    return tm_lua_check(scope, trigmap_unit_changed(scope->world, unit, field->id, value));
}

static int distance_changed(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    trigmap_unit other = tm_lua_take_unit(scope, 3, "near");
    double before = tm_lua_take_number(scope, 4, "before");
    double after = tm_lua_take_number(scope, 5, "after");
    return tm_lua_check(scope, trigmap_distance_changed(scope->world, unit, other, before, after));
}

static int order_ended(TmLuaScope *scope) {
    trigmap_ticket ticket = (trigmap_ticket)tm_lua_take_integer(scope, 2, "ticket");
    int outcome =
        lua_isnoneornil(scope->L, 3) ? TRIGMAP_DONE : tm_lua_take_choice(scope, 3, "outcome", tm_lua_outcomes);
    return tm_lua_check(scope, trigmap_order_ended(scope->world, ticket, (trigmap_outcome)outcome));
}

static const trigmap_call *present_call(TmLuaScope *scope) {
    if (!scope->object->call)
        tm_lua_fail(scope, "it works only inside an action's callback, until that has been deferred");
    return scope->object->call;
}

static int request_id(TmLuaScope *scope) {
    uint64_t id = trigmap_call_request_id(present_call(scope));
    if (id == 0)
        tm_lua_fail(scope, "'%s' neither answers nor can fail", present_call(scope)->name);
    lua_pushinteger(scope->L, (lua_Integer)id);
    return 1;
}

static int args_in(TmLuaScope *scope) {
    const trigmap_call *call = present_call(scope);
    const trigmap_info *entry = scope->object->entry;
    const trigmap_value *args = trigmap_call_args_in(call, tm_lua_take_text(scope, 2, "language"));
    if (!entry || !args)
        tm_lua_fail(scope, "it works only inside the callback of an action, an order or a function");
    for (size_t i = 0; i < call->arg_count; i++)
        tm_lua_push_value(scope, entry->members[i]->type, args[i]);
    return (int)call->arg_count;
}

static int defer(TmLuaScope *scope) {
    trigmap_ticket ticket = 0;
    tm_lua_check(scope, trigmap_call_defer(present_call(scope), &ticket));
    lua_pushinteger(scope->L, (lua_Integer)ticket);
    request_id(scope);
    scope->object->call = NULL; /* so what the callback returns is no answer */
    return 2;
}

/* NULL for a stale ticket. */
static const trigmap_info *action_of(TmLuaScope *scope, trigmap_ticket *ticket) {
    *ticket = (trigmap_ticket)tm_lua_take_integer(scope, 2, "ticket");
    return trigmap_map_info(scope->map, TRIGMAP_ACTIONS, trigmap_awaited_action(scope->world, *ticket));
}

static int awaited_action(TmLuaScope *scope) {
    const trigmap_info *action = action_of(scope, &(trigmap_ticket){0});
    lua_pushstring(scope->L, action ? action->name : NULL);
    return 1;
}

static int answer(TmLuaScope *scope) {
    trigmap_ticket ticket = 0;
    const trigmap_info *action = action_of(scope, &ticket);
    lua_settop(scope->L, 3);
    trigmap_value value =
        action && action->type ? tm_lua_take_value(scope, 3, "the answer", action->type) : trigmap_none_value();
    return tm_lua_check(scope, trigmap_answer(scope->world, ticket, value));
}

static int refuse(TmLuaScope *scope) {
    return tm_lua_check(scope, trigmap_refuse(scope->world, (trigmap_ticket)tm_lua_take_integer(scope, 2, "ticket")));
}

static int function_changed(TmLuaScope *scope) {
    trigmap_id function = tm_lua_take_info(scope, 2, TRIGMAP_FUNCTIONS)->id;
    trigmap_value about = trigmap_none_value();
    /* A text may name a placed unit too. */
    if (lua_type(scope->L, 3) == LUA_TSTRING && trigmap_find_player(scope->world, lua_tostring(scope->L, 3)) != 0)
        about = trigmap_id_value(TRIGMAP_PLAYER, tm_lua_take_player(scope, 3, "player"));
    else if (!lua_isnoneornil(scope->L, 3))
        about = trigmap_unit_value(tm_lua_take_unit(scope, 3, "unit"));
    return tm_lua_check(scope, trigmap_function_changed(scope->world, function, about));
}

static int raise_event(TmLuaScope *scope) {
    const trigmap_info *event = tm_lua_take_info(scope, 2, TRIGMAP_EVENTS);
    size_t count = 0;
    const trigmap_value *args = tm_lua_take_args(scope, 3, event, &count);
    return tm_lua_check(scope, trigmap_raise(scope->world, event->id, args, count));
}

static int batch(TmLuaScope *scope) {
    lua_State *L = scope->L;
    tm_lua_expect(scope, 2, "body", LUA_TFUNCTION);
    lua_settop(L, 2);
    lua_pushvalue(L, 1);
    tm_lua_check(scope, trigmap_batch_begin(scope->world));
    if (lua_pcall(L, 1, LUA_MULTRET, 0) != LUA_OK) {
        trigmap_batch_cancel(scope->world);
        return lua_error(L);
    }
    /* The engine never saw a call whose arguments were refused here. */
    if (scope->inner_failed) {
        trigmap_batch_cancel(scope->world);
        lua_settop(L, 1);
        tm_lua_fail(scope, "a call in it failed, so none of it is kept");
    }
    trigmap_status status = trigmap_batch_end(scope->world);
    if (status != TRIGMAP_OK)
        lua_settop(L, 1); /* the results may have filled the stack */
    tm_lua_check(scope, status);
    return lua_gettop(L) - 1;
}

const TmLuaMethod tm_lua_facts[] = {
    {"add_player", add_player},
    {"player_joined", player_joined},
    {"player_left", player_left},
    {"player_changed", player_changed},
    {"unit_spawned", unit_spawned},
    {"unit_damaged", unit_damaged},
    {"units_damaged", units_damaged},
    {"unit_died", unit_died},
    {"unit_removed", unit_removed},
    {"unit_changed", unit_changed},
    {"distance_changed", distance_changed},
    {"order_ended", order_ended},
    {"request_id", request_id},
    {"defer", defer},
    {"args_in", args_in},
    {"awaited_action", awaited_action},
    {"answer", answer},
    {"refuse", refuse},
    {"function_changed", function_changed},
    {"raise", raise_event},
    {"batch", batch},
    {NULL, NULL},
};
