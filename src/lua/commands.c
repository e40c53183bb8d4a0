/* The methods by which the host does what a map could. */
#include "lua/module.h"

static int set_variable(TmLuaScope *scope) {
    const trigmap_info *variable = tm_lua_take_info(scope, 2, TRIGMAP_VARIABLES);
    trigmap_value value = tm_lua_take_value(scope, 3, variable->name, variable->type);
    return tm_lua_check(scope, trigmap_set_variable(scope->world, variable->id, value));
}

static int switch_trigger(TmLuaScope *scope, trigmap_status (*command)(trigmap_world *, trigmap_id, bool),
                          const char *flag_name) {
    trigmap_id trigger = tm_lua_take_info(scope, 2, TRIGMAP_TRIGGERS)->id;
    bool flag = lua_isnoneornil(scope->L, 3) || tm_lua_take_bool(scope, 3, flag_name);
    return tm_lua_check(scope, command(scope->world, trigger, flag));
}

static int enable(TmLuaScope *scope) {
    return switch_trigger(scope, trigmap_enable, "enabled");
}

static int run(TmLuaScope *scope) {
    return switch_trigger(scope, trigmap_run, "check");
}

static int set_alliance(TmLuaScope *scope) {
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    trigmap_id other = tm_lua_take_player(scope, 3, "other");
    trigmap_stance stance = (trigmap_stance)tm_lua_take_choice(scope, 4, "stance", tm_lua_stances);
    return tm_lua_check(scope, trigmap_set_alliance(scope->world, player, other, stance));
}

static void check_order_keys(TmLuaScope *scope, int table, const trigmap_info *order) {
    lua_State *L = scope->L;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_isinteger(L, -2) && lua_tointeger(L, -2) == 1)
            continue;
        if (lua_type(L, -2) != LUA_TSTRING)
            tm_lua_fail(scope, "the arguments of %s go by name", order->name);
        if (!trigmap_info_member(order, lua_tostring(L, -2)))
            tm_lua_fail(scope, "%s has no parameter '%s'", order->name, lua_tostring(L, -2));
    }
}

/* Takes {"move", to = point} from the top of the stack. */
static trigmap_new_order take_order(TmLuaScope *scope) {
    lua_State *L = scope->L;
    int table = lua_gettop(L);
    tm_lua_expect(scope, table, "order", LUA_TTABLE);
    lua_rawgeti(L, table, 1);
    const trigmap_info *order = tm_lua_take_info(scope, -1, TRIGMAP_ORDERS);
    lua_pop(L, 1);
    check_order_keys(scope, table, order);
    trigmap_value *args = tm_lua_alloc(scope, order->member_count, sizeof *args);
    for (size_t i = 0; i < order->member_count; i++) {
        const trigmap_info *param = order->members[i];
        if (lua_getfield(L, table, param->name) != LUA_TNIL)
            args[i] = tm_lua_take_value(scope, -1, param->name, param->type);
        else if (param->value)
            args[i] = *param->value;
        else /* the engine knows whether it may be left out */
            args[i] = trigmap_none_value();
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return (trigmap_new_order){order->id, args, order->member_count};
}

static int give_orders(TmLuaScope *scope) {
    static const char *const known[] = {"mode", "name", NULL};
    lua_State *L = scope->L;
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    size_t count = tm_lua_take_length(scope, 3, "orders");
    tm_lua_take_options(scope, 4, "options", known);
    trigmap_order_mode mode = TRIGMAP_REPLACE;
    if (lua_getfield(L, 4, "mode") != LUA_TNIL)
        mode = (trigmap_order_mode)tm_lua_take_choice(scope, -1, "mode", tm_lua_order_modes);
    const char *name = lua_getfield(L, 4, "name") == LUA_TNIL ? NULL : tm_lua_take_text(scope, -1, "name");
    trigmap_new_order *orders = tm_lua_alloc(scope, count, sizeof *orders);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 3, (lua_Integer)i + 1);
        orders[i] = take_order(scope);
    }
    return tm_lua_check(scope, trigmap_give_orders(scope->world, unit, mode, name, orders, count));
}

/* An account may have the name of a placed unit, so the behavior says which is meant. */
static trigmap_value take_holder(TmLuaScope *scope, const trigmap_info *behavior) {
    if (behavior->type->kind == TRIGMAP_PLAYER)
        return trigmap_id_value(TRIGMAP_PLAYER, tm_lua_take_player(scope, 2, "player"));
    return trigmap_unit_value(tm_lua_take_unit(scope, 2, "unit"));
}

static int attach(TmLuaScope *scope) {
    const trigmap_info *behavior = tm_lua_take_info(scope, 3, TRIGMAP_BEHAVIORS);
    trigmap_value to = take_holder(scope, behavior);
    size_t count = 0;
    const trigmap_value *args = tm_lua_take_args(scope, 4, behavior, &count);
    return tm_lua_check(scope, trigmap_attach(scope->world, to, behavior->id, args, count));
}

static int detach(TmLuaScope *scope) {
    const trigmap_info *behavior = tm_lua_take_info(scope, 3, TRIGMAP_BEHAVIORS);
    return tm_lua_check(scope, trigmap_detach(scope->world, take_holder(scope, behavior), behavior->id));
}

const TmLuaMethod tm_lua_commands[] = {
    {"set_variable", set_variable}, {"enable", enable}, {"run", run},       {"set_alliance", set_alliance},
    {"give_orders", give_orders},   {"attach", attach}, {"detach", detach}, {NULL, NULL},
};
