/* The methods that read a world. */
#include "lua/module.h"

static int push_result(TmLuaScope *scope, trigmap_status status, const trigmap_type *type, const trigmap_value *value) {
    tm_lua_check(scope, status);
    tm_lua_push_value(scope, type, *value);
    return 1;
}

static int push_bool(TmLuaScope *scope, bool boolean) {
    lua_pushboolean(scope->L, boolean);
    return 1;
}

static int push_text(TmLuaScope *scope, const char *text) {
    tm_lua_check(scope, text ? TRIGMAP_OK : TRIGMAP_ERROR_ARGUMENT);
    lua_pushstring(scope->L, text);
    return 1;
}

static int get_variable(TmLuaScope *scope) {
    const trigmap_info *variable = tm_lua_take_info(scope, 2, TRIGMAP_VARIABLES);
    trigmap_value value;
    return push_result(scope, trigmap_get_variable(scope->world, variable->id, &value), variable->type, &value);
}

static int get_field(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    const trigmap_info *field = tm_lua_take_info(scope, 3, TRIGMAP_UNIT_FIELDS);
    trigmap_value value;
    return push_result(scope, trigmap_get_field(scope->world, unit, field->id, &value), field->type, &value);
}

static int get_player_field(TmLuaScope *scope) {
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    const trigmap_info *field = tm_lua_take_info(scope, 3, TRIGMAP_PLAYER_FIELDS);
    trigmap_value value;
    return push_result(scope, trigmap_get_player_field(scope->world, player, field->id, &value), field->type, &value);
}

static int call_function(TmLuaScope *scope) {
    const trigmap_info *function = tm_lua_take_info(scope, 2, TRIGMAP_MAP_FUNCTIONS);
    size_t count = 0;
    const trigmap_value *args = tm_lua_take_args(scope, 3, function, &count);
    trigmap_value result;
    trigmap_status status = trigmap_call_function(scope->world, function->id, args, count, &result);
    return push_result(scope, status, function->type, &result);
}

static int is_enabled(TmLuaScope *scope) {
    return push_bool(scope, trigmap_is_enabled(scope->world, tm_lua_take_info(scope, 2, TRIGMAP_TRIGGERS)->id));
}

static int unit_alive(TmLuaScope *scope) {
    return push_bool(scope, trigmap_unit_alive(scope->world, tm_lua_take_unit(scope, 2, "unit")));
}

static int unit_name(TmLuaScope *scope) {
    return push_text(scope, trigmap_unit_name(scope->world, tm_lua_take_unit(scope, 2, "unit")));
}

static int unit_phase(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    trigmap_id phase = trigmap_unit_phase(scope->world, unit, tm_lua_take_info(scope, 3, TRIGMAP_BEHAVIORS)->id);
    tm_lua_push_value(scope, NULL, trigmap_id_value(TRIGMAP_PHASE, phase));
    return 1;
}

/* Pushes an order in the form that give_orders takes. */
static void push_order(TmLuaScope *scope, trigmap_value record) {
    const trigmap_value *items = record.as.list.items;
    const trigmap_info *order = trigmap_map_info(scope->map, TRIGMAP_ORDERS, (trigmap_id)items[0].as.integer);
    lua_newtable(scope->L);
    lua_pushstring(scope->L, order->name);
    lua_rawseti(scope->L, -2, 1);
    for (size_t i = 1; i < record.as.list.count; i++) {
        tm_lua_push_value(scope, order->members[i - 1]->type, items[i]);
        lua_setfield(scope->L, -2, order->members[i - 1]->name);
    }
}

static int unit_orders(TmLuaScope *scope) {
    trigmap_value orders;
    tm_lua_check(scope, trigmap_unit_orders(scope->world, tm_lua_take_unit(scope, 2, "unit"), &orders));
    lua_newtable(scope->L);
    for (size_t i = 0; i < orders.as.list.count; i++) {
        push_order(scope, orders.as.list.items[i]);
        lua_rawseti(scope->L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int units(TmLuaScope *scope) {
    trigmap_value list;
    return push_result(scope, trigmap_units(scope->world, &list), NULL, &list);
}

static int units_near(TmLuaScope *scope) {
    trigmap_point point = tm_lua_take_point(scope, 2, "point");
    double range = tm_lua_take_number(scope, 3, "range");
    trigmap_value list;
    return push_result(scope, trigmap_units_near(scope->world, point, range, &list), NULL, &list);
}

static int players(TmLuaScope *scope) {
    trigmap_value list;
    return push_result(scope, trigmap_players(scope->world, &list), NULL, &list);
}

static int player_objective(TmLuaScope *scope) {
    static const char *const statuses[] = {"unknown", "active", "completed", "failed"};
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    trigmap_objective state;
    tm_lua_check(scope, trigmap_player_objective(scope->world, player,
                                                 tm_lua_take_info(scope, 3, TRIGMAP_OBJECTIVES)->id, &state));
    lua_newtable(scope->L);
    tm_lua_set_text(scope->L, "status", statuses[state.status]);
    tm_lua_set_text(scope->L, "text", state.text);
    tm_lua_set_integer(scope->L, "done", state.done);
    tm_lua_set_integer(scope->L, "total", state.total);
    return 1;
}

static int has_player(TmLuaScope *scope) {
    return push_bool(scope, trigmap_find_player(scope->world, tm_lua_take_text(scope, 2, "name")) != 0);
}

static int are_enemies(TmLuaScope *scope) {
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    return push_bool(scope, trigmap_are_enemies(scope->world, player, tm_lua_take_player(scope, 3, "other")));
}

/* A Lua value doesn't tell whether it is a unit or a duration, so the caller names a declared or a plain type. */
static int format(TmLuaScope *scope) {
    const char *name = tm_lua_take_text(scope, 2, "type");
    int kind = tm_lua_find_name(tm_lua_kinds, name);
    bool plain = kind > TRIGMAP_NONE && kind < TRIGMAP_LIST && kind != TRIGMAP_OPTION &&
                 !trigmap_map_find(scope->map, TRIGMAP_TYPES, name);
    const trigmap_type *declared = plain ? NULL : tm_lua_take_info(scope, 2, TRIGMAP_TYPES)->type;
    trigmap_type bare = {.name = name, .kind = plain ? (trigmap_kind)kind : TRIGMAP_NONE};
    trigmap_value value = tm_lua_take_value(scope, 3, "value", plain ? &bare : declared);
    return push_text(scope, trigmap_format(scope->world, declared, value));
}

const TmLuaMethod tm_lua_readers[] = {
    {"get_variable", get_variable},
    {"get_field", get_field},
    {"get_player_field", get_player_field},
    {"call_function", call_function},
    {"is_enabled", is_enabled},
    {"unit_alive", unit_alive},
    {"unit_name", unit_name},
    {"unit_phase", unit_phase},
    {"unit_orders", unit_orders},
    {"units", units},
    {"units_near", units_near},
    {"players", players},
    {"has_player", has_player},
    {"player_objective", player_objective},
    {"are_enemies", are_enemies},
    {"contains", tm_lua_contains},
    {"format", format},
    {NULL, NULL},
};
