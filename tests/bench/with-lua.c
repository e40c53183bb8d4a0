/* The works in Lua: built once for Lua 5.4 and once for LuaJIT. Each script gets the task, and returns its functions.
 */
#include "bench/contest.h"

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/* They stay on Lua's stack, where they are quickest to reach. */
enum { RESULT = 1, STEP, ADD };

static lua_State *lua;
static Task task;
static bool by_pointer; /* the script reads the host's arrays through LuaJIT's FFI */

static void begin(const char *script, const Task *given, int extra) {
    task = *given;
    by_pointer = g_str_has_prefix(task.mode, "ffi");
    lua = luaL_newstate();
    luaL_openlibs(lua);
    if (luaL_loadfile(lua, script) != 0)
        give_up(lua_tostring(lua, -1));
    lua_pushstring(lua, task.mode);
    lua_pushinteger(lua, task.size);
    lua_pushinteger(lua, task.others);
    lua_pushinteger(lua, extra);
    lua_call(lua, 4, 3);
}

int64_t work_result(void) {
    lua_pushvalue(lua, RESULT);
    lua_call(lua, 0, 1);
    int64_t result = (int64_t)lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return result;
}

static void call_with(int function, int64_t number) {
    lua_pushvalue(lua, function);
    lua_pushinteger(lua, (lua_Integer)number);
    lua_call(lua, 1, 0);
}

static void step_with_array(const void *array, int count) {
    lua_pushvalue(lua, STEP);
    lua_pushlightuserdata(lua, (void *)array);
    lua_pushinteger(lua, count);
    lua_call(lua, 2, 0);
}

void damage_begin(const Task *given) {
    begin("damage.lua", given, HIT_UNITS);
}

void damage_tick(const Hit *hits, G_GNUC_UNUSED int64_t time) {
    if (by_pointer) {
        step_with_array(hits, HITS_PER_TICK);
        return;
    }
    for (const Hit *hit = hits; hit < hits + HITS_PER_TICK; hit++) {
        lua_pushvalue(lua, STEP);
        lua_pushinteger(lua, hit->unit + 1);
        lua_pushinteger(lua, hit->source + 1);
        lua_pushnumber(lua, hit->amount);
        lua_pushnumber(lua, hit->life);
        lua_call(lua, 4, 0);
    }
}

void waits_begin(const Task *given) {
    begin("waits.lua", given, LONGEST_WAIT);
}

void waits_start(int64_t seed) {
    call_with(ADD, seed);
}

void waits_advance(int64_t time) {
    call_with(STEP, time);
}

void zone_begin(const Task *given, int side) {
    begin(g_str_has_prefix(given->mode, "ffi") ? "zone-ffi.lua" : "zone.lua", given, side);
    lua_createtable(lua, 2 * task.others, 0);
}

void zone_add_guard(Spot at) {
    lua_pushvalue(lua, ADD);
    lua_pushnumber(lua, at.x);
    lua_pushnumber(lua, at.y);
    lua_call(lua, 2, 0);
}

void zone_step(const Spot *players, G_GNUC_UNUSED int64_t time, bool beats) {
    if (beats && by_pointer) {
        step_with_array(players, task.others);
    } else if (beats) {
        lua_pushvalue(lua, STEP);
        lua_pushvalue(lua, -2);
        for (int i = 0; i < task.others; i++) {
            lua_pushnumber(lua, players[i].x);
            lua_rawseti(lua, -2, 2 * i + 1);
            lua_pushnumber(lua, players[i].y);
            lua_rawseti(lua, -2, 2 * i + 2);
        }
        lua_call(lua, 1, 0);
    }
}

void loops_begin(const Task *given) {
    begin("loops.lua", given, 0);
}

void loops_run(void) {
    call_with(STEP, task.size);
}

/* A game that is itself in Lua. The mode is "SCRIPT:MODE", and the script returns its figure and its result. */
static Score measure_script(const Task *given) {
    g_auto(GStrv) words = g_strsplit(given->mode, ":", 2);
    lua = luaL_newstate();
    luaL_openlibs(lua);
    if (luaL_loadfile(lua, words[0]) != 0)
        give_up(lua_tostring(lua, -1));
    lua_pushstring(lua, words[1]);
    lua_pushinteger(lua, given->count);
    lua_pushinteger(lua, given->size);
    lua_pushinteger(lua, given->others);
    if (lua_pcall(lua, 4, 2, 0) != 0)
        give_up(lua_tostring(lua, -1));
    return (Score){.figure = lua_tonumber(lua, -2), .result = (int64_t)lua_tonumber(lua, -1)};
}

const Work own_works[] = {{"script", measure_script}, {NULL, NULL}};
