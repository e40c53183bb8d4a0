/* Reads facts that stand one after another in a flat list, a few values each. These are inline, as each is done for
 * every value. */
#pragma once

#include "lua/module.h"

/* How many rows of this width to read from the list: as many as the next argument says, or else all. */
static inline size_t tm_lua_take_row_count(TmLuaScope *scope, int index, const char *what, size_t width) {
    tm_lua_expect(scope, index, what, LUA_TTABLE);
    size_t length = lua_rawlen(scope->L, index);
    if (lua_isnoneornil(scope->L, index + 1)) {
        if (length % width != 0)
            tm_lua_fail(scope, "%s: %d values each expected, got %I in all", what, (int)width, (lua_Integer)length);
        return length / width;
    }
    lua_Integer count = tm_lua_take_integer(scope, index + 1, "count");
    if (count < 0 || (lua_Unsigned)count > length / width)
        tm_lua_fail(scope, "count: %I expected at most, and not less than 0, got %I", (lua_Integer)(length / width),
                    count);
    return (size_t)count;
}

/* These leave the value on the stack. */
static inline trigmap_unit tm_lua_take_row_unit(TmLuaScope *scope, int list, lua_Integer place, const char *what) {
    int type = lua_rawgeti(scope->L, list, place);
    lua_Integer handle = type == LUA_TNUMBER ? lua_tointeger(scope->L, -1) : 0;
    if (type == LUA_TNIL)
        tm_lua_fail(scope, "%s: the list has a hole at %I; write false for none", what, place);
    return handle != 0 ? (trigmap_unit)handle : tm_lua_take_unit(scope, -1, what);
}

static inline double tm_lua_take_row_number(TmLuaScope *scope, int list, lua_Integer place, const char *what) {
    if (lua_rawgeti(scope->L, list, place) != LUA_TNUMBER)
        tm_lua_fail(scope, "%s, at %I in the list: number expected, got %s", what, place, luaL_typename(scope->L, -1));
    return lua_tonumber(scope->L, -1);
}
