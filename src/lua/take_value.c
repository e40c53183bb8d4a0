/* Turns Lua values into a map's values, led by the type that is wanted. No type holds itself, so even a table that
 * does can only be followed so far. */
#include <string.h>

#include "lua/module.h"

/* A list can't hold nil, so false is none as well. */
static bool is_none(lua_State *L, int index) {
    return !lua_toboolean(L, index);
}

static bool can_be_none(trigmap_kind kind) {
    return kind == TRIGMAP_REGION || kind == TRIGMAP_UNIT || (kind >= TRIGMAP_PATH && kind <= TRIGMAP_BUTTON);
}

static double take_coordinate(TmLuaScope *scope, int point, const char *what, int axis, bool by_name) {
    static const char *const axes[] = {"x", "y", "z"};
    lua_State *L = scope->L;
    if (lua_getfield(L, point, axes[axis]) == LUA_TNIL && !by_name) {
        lua_pop(L, 1);
        lua_geti(L, point, axis + 1);
    }
    if (lua_type(L, -1) != LUA_TNUMBER && !(axis == 2 && lua_isnil(L, -1)))
        tm_lua_fail(scope, "%s.%s: number expected, got %s", what, axes[axis], luaL_typename(L, -1));
    double coordinate = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return coordinate;
}

trigmap_point tm_lua_take_point(TmLuaScope *scope, int index, const char *what) {
    index = lua_absindex(scope->L, index);
    if (lua_type(scope->L, index) == LUA_TSTRING)
        return tm_lua_take_info(scope, index, TRIGMAP_POINTS)->value->as.point;
    if (!lua_istable(scope->L, index))
        tm_lua_expected(scope, index, what, "point");
    /* A game's own object may have an array part that means something else. */
    bool by_name = lua_getfield(scope->L, index, "x") != LUA_TNIL;
    lua_pop(scope->L, 1);
    trigmap_point point;
    point.x = take_coordinate(scope, index, what, 0, by_name);
    point.y = take_coordinate(scope, index, what, 1, by_name);
    point.z = take_coordinate(scope, index, what, 2, by_name);
    return point;
}

trigmap_point tm_lua_take_place(TmLuaScope *scope, int index, const char *what) {
    if (lua_type(scope->L, index) != LUA_TNUMBER || lua_isnoneornil(scope->L, index + 1))
        return tm_lua_take_point(scope, index, what);
    trigmap_point point = {lua_tonumber(scope->L, index), tm_lua_take_number(scope, index + 1, "y"), 0};
    point.z = lua_isnoneornil(scope->L, index + 2) ? 0 : tm_lua_take_number(scope, index + 2, "z");
    return point;
}

trigmap_unit tm_lua_take_unit(TmLuaScope *scope, int index, const char *what) {
    if (is_none(scope->L, index))
        return 0;
    if (lua_type(scope->L, index) == LUA_TSTRING)
        return tm_lua_take_info(scope, index, TRIGMAP_UNITS)->id;
    if (!lua_isinteger(scope->L, index))
        tm_lua_expected(scope, index, what, "unit");
    return (trigmap_unit)lua_tointeger(scope->L, index);
}

trigmap_id tm_lua_take_player(TmLuaScope *scope, int index, const char *what) {
    if (is_none(scope->L, index))
        return 0;
    const char *name = tm_lua_take_text(scope, index, what);
    trigmap_id player = trigmap_find_player(scope->world, name);
    if (!player)
        tm_lua_fail(scope, "the world has no player named '%s'", name);
    return player;
}

static trigmap_point take_point_field(TmLuaScope *scope, int table, const char *key) {
    lua_getfield(scope->L, table, key);
    return tm_lua_take_point(scope, -1, key);
}

static const trigmap_region *make_region(TmLuaScope *scope, int index, const char *what) {
    lua_State *L = scope->L;
    int top = lua_gettop(L);
    if (tm_lua_take_length(scope, index, what) != 1 || lua_rawgeti(L, index, 1) != LUA_TTABLE)
        tm_lua_fail(scope, "%s: a region's name or a list of one shape expected", what);
    int table = lua_gettop(L);
    lua_getfield(L, table, "kind");
    trigmap_shape shape = {.kind = (trigmap_shape_kind)tm_lua_take_choice(scope, -1, "kind", tm_lua_shape_kinds)};
    if (shape.kind == TRIGMAP_CIRCLE) {
        shape.center = take_point_field(scope, table, "center");
        lua_getfield(L, table, "radius");
        shape.radius = tm_lua_take_number(scope, -1, "radius");
    } else {
        shape.low = take_point_field(scope, table, "low");
        shape.high = take_point_field(scope, table, "high");
    }
    lua_settop(L, top);
    const trigmap_region *region = NULL;
    tm_lua_check(scope, trigmap_make_region(scope->world, &shape, &region));
    return region;
}

const trigmap_region *tm_lua_take_region(TmLuaScope *scope, int index, const char *what) {
    if (is_none(scope->L, index))
        return NULL;
    if (scope->world && lua_istable(scope->L, index))
        return make_region(scope, lua_absindex(scope->L, index), what);
    return tm_lua_take_info(scope, index, TRIGMAP_REGIONS)->value->as.region;
}

static const trigmap_info *take_member(TmLuaScope *scope, int index, const char *what, const trigmap_type *type) {
    const char *name = tm_lua_take_text(scope, index, what);
    for (size_t i = 0; i < type->member_count; i++)
        if (strcmp(type->members[i]->name, name) == 0)
            return type->members[i];
    tm_lua_fail(scope, "%s: %s has no '%s'", what, type->name, name);
}

static trigmap_value take_option(TmLuaScope *scope, int index, const char *what, const trigmap_type *preset) {
    if (lua_type(scope->L, index) == LUA_TNUMBER)
        return trigmap_integer_value(TRIGMAP_OPTION, tm_lua_take_integer(scope, index, what));
    return *take_member(scope, index, what, preset)->value;
}

/* Takes a record, whose keys are its fields, or a table, whose keys are its preset's options. */
static trigmap_value take_keyed(TmLuaScope *scope, int index, const char *what, const trigmap_type *type) {
    lua_State *L = scope->L;
    const trigmap_type *keys = type->key ? type->key : type;
    tm_lua_expect(scope, index, what, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        take_member(scope, -2, what, keys);
    trigmap_value *items = tm_lua_alloc(scope, keys->member_count, sizeof *items);
    for (size_t i = 0; i < keys->member_count; i++) {
        const trigmap_info *member = keys->members[i];
        lua_getfield(L, index, member->name);
        items[i] = tm_lua_take_value(scope, -1, member->name, type->key ? type->element : member->type);
        lua_pop(L, 1);
    }
    return type->key ? trigmap_list_value(items, keys->member_count) : trigmap_record_value(items, keys->member_count);
}

static trigmap_value take_list(TmLuaScope *scope, int index, const char *what, const trigmap_type *type) {
    if (type->element->kind == TRIGMAP_POINT && lua_type(scope->L, index) == LUA_TSTRING)
        return *tm_lua_take_info(scope, index, TRIGMAP_PATHS)->value;
    size_t count = tm_lua_take_length(scope, index, what);
    trigmap_value *items = tm_lua_alloc(scope, count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(scope->L, index, (lua_Integer)i + 1);
        items[i] = tm_lua_take_value(scope, -1, what, type->element);
        lua_pop(scope->L, 1);
    }
    return trigmap_list_value(items, count);
}

trigmap_value tm_lua_take_value(TmLuaScope *scope, int index, const char *what, const trigmap_type *type) {
    if (!type)
        tm_lua_fail(scope, "%s: only the engine can give this value", what);
    index = lua_absindex(scope->L, index);
    luaL_checkstack(scope->L, LUA_MINSTACK, NULL);
    if (can_be_none(type->kind) && is_none(scope->L, index))
        return trigmap_none_value();
    switch (type->kind) {
    case TRIGMAP_NONE:
        return trigmap_none_value();
    case TRIGMAP_BOOL:
        return trigmap_bool_value(tm_lua_take_bool(scope, index, what));
    case TRIGMAP_INT:
    case TRIGMAP_DURATION:
    case TRIGMAP_GAME_ID:
        return trigmap_integer_value(type->kind, tm_lua_take_integer(scope, index, what));
    case TRIGMAP_REAL:
        if (lua_isinteger(scope->L, index)) /* a large one would lose digits as a double */
            return trigmap_int_value(lua_tointeger(scope->L, index));
        return trigmap_real_value(tm_lua_take_number(scope, index, what));
    case TRIGMAP_TEXT:
        return trigmap_text_value(tm_lua_copy_text(scope, index, what));
    case TRIGMAP_POINT:
        return trigmap_point_value(tm_lua_take_point(scope, index, what));
    case TRIGMAP_REGION:
        return trigmap_region_value(tm_lua_take_region(scope, index, what));
    case TRIGMAP_UNIT:
        return trigmap_unit_value(tm_lua_take_unit(scope, index, what));
    case TRIGMAP_OPTION:
        return take_option(scope, index, what, type);
    case TRIGMAP_PLAYER:
        return trigmap_id_value(TRIGMAP_PLAYER, tm_lua_take_player(scope, index, what));
    case TRIGMAP_LIST:
        return type->key ? take_keyed(scope, index, what, type) : take_list(scope, index, what, type);
    case TRIGMAP_RECORD:
        return take_keyed(scope, index, what, type);
    default:
        return trigmap_id_value(type->kind, tm_lua_take_info(scope, index, tm_lua_category_of(type->kind))->id);
    }
}

const trigmap_value *tm_lua_take_args(TmLuaScope *scope, int first, const trigmap_info *entry, size_t *count) {
    int given = lua_gettop(scope->L) - first + 1;
    if (given > (int)entry->member_count)
        tm_lua_fail(scope, "%s takes %d arguments, got %d", entry->name, (int)entry->member_count, given);
    *count = given > 0 ? (size_t)given : 0;
    trigmap_value *args = tm_lua_alloc(scope, *count, sizeof *args);
    for (int i = 0; i < given; i++) {
        const trigmap_info *param = entry->members[i];
        if (lua_isnil(scope->L, first + i) && param->value && param->type && !can_be_none(param->type->kind))
            args[i] = *param->value;
        else
            args[i] = tm_lua_take_value(scope, first + i, param->name, param->type);
    }
    return args;
}
