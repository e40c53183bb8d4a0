/* Reads plain arguments and tables of options from Lua, strictly: "1" is no number, and an unknown key is an error. */
#include <string.h>

#include "lua/module.h"

void tm_lua_expected(TmLuaScope *scope, int index, const char *what, const char *wanted) {
    tm_lua_fail(scope, "%s: %s expected, got %s", what, wanted, luaL_typename(scope->L, index));
}

void tm_lua_expect(TmLuaScope *scope, int index, const char *what, int type) {
    if (lua_type(scope->L, index) != type)
        tm_lua_expected(scope, index, what, lua_typename(scope->L, type));
}

bool tm_lua_take_bool(TmLuaScope *scope, int index, const char *what) {
    tm_lua_expect(scope, index, what, LUA_TBOOLEAN);
    return lua_toboolean(scope->L, index);
}

double tm_lua_take_number(TmLuaScope *scope, int index, const char *what) {
    tm_lua_expect(scope, index, what, LUA_TNUMBER);
    return lua_tonumber(scope->L, index);
}

lua_Integer tm_lua_take_integer(TmLuaScope *scope, int index, const char *what) {
    double number = tm_lua_take_number(scope, index, what);
    int whole = 0;
    lua_Integer integer = lua_tointegerx(scope->L, index, &whole);
    if (!whole)
        tm_lua_fail(scope, "%s: whole number expected, got %f", what, number);
    return integer;
}

const char *tm_lua_take_text(TmLuaScope *scope, int index, const char *what) {
    tm_lua_expect(scope, index, what, LUA_TSTRING);
    size_t length = 0;
    const char *text = lua_tolstring(scope->L, index, &length);
    if (strlen(text) != length)
        tm_lua_fail(scope, "%s: the string holds a zero byte", what);
    return text;
}

const char *tm_lua_copy_text(TmLuaScope *scope, int index, const char *what) {
    const char *text = tm_lua_take_text(scope, index, what);
    size_t size = strlen(text) + 1;
    return memcpy(tm_lua_alloc(scope, size, 1), text, size);
}

static _Noreturn void fail_choice(TmLuaScope *scope, const char *what, const char *given, const char *const *names) {
    luaL_Buffer choices;
    luaL_buffinit(scope->L, &choices);
    for (size_t i = 0; names[i]; i++) {
        luaL_addstring(&choices, i == 0 ? "" : ", ");
        luaL_addstring(&choices, names[i]);
    }
    luaL_pushresult(&choices);
    tm_lua_fail(scope, "%s: '%s' isn't one of %s", what, given, lua_tostring(scope->L, -1));
}

int tm_lua_take_choice(TmLuaScope *scope, int index, const char *what, const char *const *names) {
    const char *name = tm_lua_take_text(scope, index, what);
    int choice = tm_lua_find_name(names, name);
    if (choice < 0)
        fail_choice(scope, what, name, names);
    return choice;
}

const trigmap_info *tm_lua_take_info(TmLuaScope *scope, int index, trigmap_category category) {
    const char *name = tm_lua_take_text(scope, index, tm_lua_categories[category]);
    trigmap_id id = trigmap_map_find(scope->map, category, name);
    if (!id)
        tm_lua_fail(scope, "the map has no %s named '%s'", tm_lua_categories[category], name);
    return trigmap_map_info(scope->map, category, id);
}

size_t tm_lua_take_length(TmLuaScope *scope, int index, const char *what) {
    lua_State *L = scope->L;
    tm_lua_expect(scope, index, what, LUA_TTABLE);
    index = lua_absindex(L, index);
    size_t length = lua_rawlen(L, index);
    size_t keys = 0;
    bool beyond = false; /* Lua may take any hole for the end, and 5.4 and 5.5 choose differently */
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (!lua_isinteger(L, -2) || lua_tointeger(L, -2) < 1)
            tm_lua_fail(scope, "%s: list expected, got a table with the key '%s'", what, luaL_tolstring(L, -2, NULL));
        beyond = beyond || (lua_Unsigned)lua_tointeger(L, -2) > length;
        keys++;
    }
    if (beyond || keys != length)
        tm_lua_fail(scope, "%s: the list has holes; write false for none", what);
    return length;
}

void tm_lua_take_options(TmLuaScope *scope, int index, const char *what, const char *const *known) {
    lua_State *L = scope->L;
    if (lua_gettop(L) < index)
        lua_settop(L, index);
    if (lua_isnil(L, index)) {
        lua_newtable(L);
        lua_replace(L, index);
    }
    tm_lua_expect(scope, index, what, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        tm_lua_take_choice(scope, -2, what, known);
}

const trigmap_limits *tm_lua_take_limits(TmLuaScope *scope, int options) {
    lua_State *L = scope->L;
    trigmap_limits *limits = tm_lua_alloc(scope, 1, sizeof *limits);
    limits->size = sizeof *limits;
#define LIMIT(name) \
    { #name, &limits->name }
    const struct {
        const char *name;
        uint64_t *value;
    } fields[] = {LIMIT(file_bytes),   LIMIT(nesting),     LIMIT(includes),      LIMIT(expression_depth),
                  LIMIT(text_bytes),   LIMIT(list_length), LIMIT(cascade_steps), LIMIT(call_depth),
                  LIMIT(memory_bytes), LIMIT(units),       LIMIT(runs),          LIMIT(cascade_work)};
#undef LIMIT
    enum { COUNT = sizeof fields / sizeof *fields };
    const char *names[COUNT + 1] = {NULL};
    for (size_t i = 0; i < COUNT; i++)
        names[i] = fields[i].name;

    lua_getfield(L, options, "limits");
    tm_lua_take_options(scope, lua_gettop(L), "limits", names);
    for (size_t i = 0; i < COUNT; i++) {
        if (lua_getfield(L, -1, names[i]) != LUA_TNIL) {
            lua_Integer value = tm_lua_take_integer(scope, -1, names[i]);
            if (value <= 0)
                tm_lua_fail(scope, "%s: a limit must be more than 0", names[i]);
            *fields[i].value = (uint64_t)value;
        }
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return limits;
}
