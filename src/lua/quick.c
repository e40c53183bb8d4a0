/* Quick forms of the methods that a game calls for every step and blow. They use only those calls of Lua's API that can
 * neither raise an error nor run Lua code, and so need no protected call. Whatever is unusual, or fails, is left to the
 * method itself. */
#include "lua/module.h"

#include <stdlib.h>
#include <string.h>

/* NULL if the method must be used. A callback runs on the coroutine of the innermost method, so this must be that. */
static trigmap_world *world_of(lua_State *L) {
    const TmLuaObject *object = tm_lua_object(L, &tm_lua_world_class);
    return object && (!object->scope || object->scope->L == L) ? object->world : NULL;
}

static bool get_unit(lua_State *L, int index, trigmap_unit *unit) {
    if (!lua_isinteger(L, index))
        return false;
    *unit = (trigmap_unit)lua_tointeger(L, index);
    return true;
}

static bool get_number(lua_State *L, int index, double *number) {
    if (lua_type(L, index) != LUA_TNUMBER)
        return false;
    *number = lua_tonumber(L, index);
    return true;
}

static int push_key(lua_State *L, int table, int upvalue) {
    lua_pushvalue(L, lua_upvalueindex(upvalue));
    return lua_rawget(L, table);
}

/* Of a table that has x and y itself. It leaves a few values on the stack. */
static bool get_point(lua_State *L, int table, trigmap_point *point) {
    if (push_key(L, table, TM_LUA_X_UPVALUE) != LUA_TNUMBER || push_key(L, table, TM_LUA_Y_UPVALUE) != LUA_TNUMBER)
        return false;
    int type = push_key(L, table, TM_LUA_Z_UPVALUE);
    *point = (trigmap_point){lua_tonumber(L, -3), lua_tonumber(L, -2), type == LUA_TNUMBER ? lua_tonumber(L, -1) : 0};
    return type == LUA_TNUMBER || (type == LUA_TNIL && !lua_getmetatable(L, table));
}

static int leave_to_method(lua_State *L, int arguments) {
    lua_settop(L, arguments);
    return tm_lua_call_method(L);
}

static int unit_moved(lua_State *L) {
    int count = lua_gettop(L);
    trigmap_world *world = world_of(L);
    trigmap_unit unit = 0;
    trigmap_point to = {0};
    bool is_usual =
        world && get_unit(L, 2, &unit) &&
        (count == 3 ? lua_istable(L, 3) && get_point(L, 3, &to)
                    : get_number(L, 3, &to.x) && get_number(L, 4, &to.y) && (count == 4 || get_number(L, 5, &to.z)));
    return is_usual && trigmap_unit_moved(world, unit, to) == TRIGMAP_OK ? 0 : leave_to_method(L, count);
}

/* Whether the table's first key is 1, and its last is its length. */
static bool looks_like_list(lua_State *L, int table, size_t length) {
    lua_pushnil(L);
    if (!lua_next(L, table) || !lua_isinteger(L, -2) || lua_tointeger(L, -2) != 1 || lua_rawlen(L, table) != length)
        return false;
    lua_pushinteger(L, (lua_Integer)length);
    return !lua_next(L, table);
}

static bool get_moves(lua_State *L, size_t count, trigmap_unit *units, trigmap_point *points) {
    for (size_t i = 0; i < count; i++) {
        lua_settop(L, 3);
        lua_rawgeti(L, 2, (lua_Integer)i + 1);
        if (!get_unit(L, 4, &units[i]) || lua_rawgeti(L, 3, (lua_Integer)i + 1) != LUA_TTABLE ||
            !get_point(L, 5, &points[i]))
            return false;
    }
    return looks_like_list(L, 2, count) && looks_like_list(L, 3, count);
}

static int units_moved(lua_State *L) {
    int arguments = lua_gettop(L);
    trigmap_world *world = world_of(L);
    size_t count = world && arguments == 3 && lua_istable(L, 2) && lua_istable(L, 3) ? lua_rawlen(L, 2) : 0;
    trigmap_point *points =
        count > 0 && count < INT32_MAX / 64 ? malloc(count * (sizeof *points + sizeof(trigmap_unit))) : NULL;
    trigmap_unit *units = points ? (trigmap_unit *)(void *)(points + count) : NULL;
    bool is_done =
        units && get_moves(L, count, units, points) && trigmap_units_moved(world, units, points, count) == TRIGMAP_OK;
    free(points);
    return is_done ? 0 : leave_to_method(L, arguments);
}

static int unit_damaged(lua_State *L) {
    trigmap_world *world = world_of(L);
    trigmap_hit hit = {0};
    bool is_usual = world && get_unit(L, 2, &hit.unit) && get_unit(L, 3, &hit.source) &&
                    get_number(L, 4, &hit.amount) && get_number(L, 5, &hit.life);
    return is_usual && trigmap_unit_damaged(world, hit.unit, hit.source, hit.amount, hit.life) == TRIGMAP_OK
               ? 0
               : tm_lua_call_method(L);
}

static int unit_walks(lua_State *L) {
    trigmap_world *world = world_of(L);
    trigmap_unit unit = 0;
    trigmap_point to = {0};
    double speed = 0;
    int count = lua_gettop(L);
    bool is_usual = world && get_unit(L, 2, &unit) && get_number(L, 3, &to.x) && get_number(L, 4, &to.y) &&
                    (count == 5 || (count == 6 && get_number(L, 5, &to.z))) && get_number(L, count, &speed);
    return is_usual && trigmap_unit_walks(world, unit, &to, 1, speed) == TRIGMAP_OK ? 0 : tm_lua_call_method(L);
}

static int unit_follows(lua_State *L) {
    trigmap_world *world = world_of(L);
    trigmap_unit unit = 0;
    trigmap_unit target = 0;
    double speed = 0;
    double distance = 0;
    bool is_usual = world && get_unit(L, 2, &unit) && get_unit(L, 3, &target) && get_number(L, 4, &speed) &&
                    get_number(L, 5, &distance);
    return is_usual && trigmap_unit_follows(world, unit, target, speed, distance) == TRIGMAP_OK ? 0
                                                                                                : tm_lua_call_method(L);
}

static int unit_stops(lua_State *L) {
    trigmap_world *world = world_of(L);
    trigmap_unit unit = 0;
    return world && get_unit(L, 2, &unit) && trigmap_unit_walks(world, unit, NULL, 0, 0) == TRIGMAP_OK
               ? 0
               : tm_lua_call_method(L);
}

static int unit_position(lua_State *L) {
    trigmap_world *world = world_of(L);
    trigmap_unit unit = 0;
    trigmap_point at;
    bool is_known = world && get_unit(L, 2, &unit) && trigmap_unit_position(world, unit, &at) == TRIGMAP_OK;
    return is_known ? tm_lua_push_coordinates(L, at) : tm_lua_call_method(L);
}

lua_CFunction tm_lua_quick_form(const char *name) {
    static const luaL_Reg forms[] = {{"unit_moved", unit_moved},      {"units_moved", units_moved},
                                     {"unit_damaged", unit_damaged},  {"unit_walks", unit_walks},
                                     {"unit_follows", unit_follows},  {"unit_stops", unit_stops},
                                     {"unit_position", unit_position}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (strcmp(forms[i].name, name) == 0)
            return forms[i].func;
    return tm_lua_call_method;
}
