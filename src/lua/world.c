/* A world in Lua: making it, advancing it, and what the host keeps on it. */
#include <stdlib.h>

#include "lua/module.h"

bool tm_lua_keep_function(TmLuaScope *scope, const char *key, int slot) {
    bool given = lua_getfield(scope->L, 2, key) != LUA_TNIL;
    if (given)
        tm_lua_expect(scope, -1, key, LUA_TFUNCTION);
    lua_setiuservalue(scope->L, -2, slot);
    return given;
}

bool tm_lua_take_flag(TmLuaScope *scope, const char *key) {
    bool flag = lua_getfield(scope->L, 2, key) != LUA_TNIL && tm_lua_take_bool(scope, -1, key);
    lua_pop(scope->L, 1);
    return flag;
}

static lua_Integer take_integer_option(TmLuaScope *scope, const char *key) {
    lua_Integer integer = lua_getfield(scope->L, 2, key) != LUA_TNIL ? tm_lua_take_integer(scope, -1, key) : 0;
    lua_pop(scope->L, 1);
    return integer;
}

trigmap_world_options tm_lua_take_world_options(TmLuaScope *scope) {
    lua_State *L = scope->L;
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.seed = (uint64_t)take_integer_option(scope, "seed");
    options.start_time = take_integer_option(scope, "start_time");
    options.utc_offset = take_integer_option(scope, "utc_offset");
    options.limits = tm_lua_take_limits(scope, 2);
    options.host_reports_approaches = tm_lua_take_flag(scope, "host_reports_approaches");
    options.unindexed = tm_lua_take_flag(scope, "unindexed");
    options.on_error = tm_lua_keep_function(scope, "on_error", TM_LUA_ON_ERROR) ? tm_lua_on_error : NULL;
    options.on_trace = tm_lua_keep_function(scope, "on_trace", TM_LUA_ON_TRACE) ? tm_lua_on_trace : NULL;
    lua_getfield(L, 2, "data");
    lua_setiuservalue(L, -2, TM_LUA_DATA);
    return options;
}

trigmap_world_options tm_lua_prepare_world(TmLuaScope *scope) {
    lua_State *L = scope->L;
    TmLuaObject *object = tm_lua_new_object(L, &tm_lua_world_class);
    for (int slot = TM_LUA_CALLBACKS; slot <= TM_LUA_MAP; slot++) {
        lua_getiuservalue(L, 1, slot);
        lua_setiuservalue(L, -2, slot);
    }
    trigmap_world_options options = tm_lua_take_world_options(scope);
    options.data = object;
    return options;
}

int tm_lua_new_world(TmLuaScope *scope) {
    static const char *const known[] = {"carry_over", TM_LUA_WORLD_OPTIONS, NULL};
    tm_lua_take_options(scope, 2, "options", scope->save ? known : known + 1);
    trigmap_world_options options = tm_lua_prepare_world(scope);
    TmLuaObject *object = options.data;
    if (!scope->save)
        object->world = trigmap_world_new(scope->object->host, &options, &scope->diagnostics);
    else if (tm_lua_take_flag(scope, "carry_over"))
        object->world = trigmap_world_carry_over(scope->object->host, &options, scope->save, &scope->diagnostics);
    else
        object->world = trigmap_world_restore(scope->object->host, &options, scope->save, &scope->diagnostics);
    if (!object->world)
        return tm_lua_push_refusal(scope);
    object->map = trigmap_world_map(object->world);
    return 1;
}

/* The engine knows when it is in a callback, but not when a finalizer or a metamethod has interrupted a method that
 * still reads its memory. */
static void refuse_reentry(TmLuaScope *scope) {
    if (scope->outer)
        tm_lua_fail(scope, "the world is still inside '%s'", scope->outer->name);
}

void tm_lua_begin_callbacks(TmLuaScope *scope) {
    refuse_reentry(scope);
    free(scope->object->late_error);
    scope->object->late_error = NULL;
}

void tm_lua_raise_late_error(TmLuaScope *scope) {
    if (scope->object->late_error) {
        lua_pushstring(scope->L, scope->object->late_error);
        lua_error(scope->L);
    }
}

static int advance(TmLuaScope *scope) {
    trigmap_time time = tm_lua_take_integer(scope, 2, "time");
    if (scope->object->replay)
        tm_lua_fail(scope, "a replay goes on with replay_step");
    tm_lua_begin_callbacks(scope);
    tm_lua_check(scope, trigmap_advance(scope->world, time));
    tm_lua_raise_late_error(scope);
    return 0;
}

static int advance_within(TmLuaScope *scope) {
    trigmap_time time = tm_lua_take_integer(scope, 2, "time");
    lua_Integer steps = tm_lua_take_integer(scope, 3, "steps");
    if (steps < 0)
        tm_lua_fail(scope, "the steps can't be negative");
    if (scope->object->replay)
        tm_lua_fail(scope, "a replay goes on with replay_step");
    bool finished = true;
    tm_lua_begin_callbacks(scope);
    tm_lua_check(scope, trigmap_advance_within(scope->world, time, (uint64_t)steps, &finished));
    tm_lua_raise_late_error(scope);
    lua_pushboolean(scope->L, finished);
    lua_pushinteger(scope->L, trigmap_now(scope->world));
    return 2;
}

static int set_trace(TmLuaScope *scope) {
    lua_settop(scope->L, 2);
    bool on = !lua_isnil(scope->L, 2);
    if (on)
        tm_lua_expect(scope, 2, "callback", LUA_TFUNCTION);
    tm_lua_check(scope, trigmap_set_trace(scope->world, on ? tm_lua_on_trace : NULL, NULL));
    lua_setiuservalue(scope->L, 1, TM_LUA_ON_TRACE);
    return 0;
}

static int set_profiling(TmLuaScope *scope) {
    tm_lua_expect(scope, 2, "on", LUA_TBOOLEAN);
    tm_lua_check(scope, trigmap_set_profiling(scope->world, lua_toboolean(scope->L, 2)));
    return 0;
}

static int trigger_counters(TmLuaScope *scope) {
    const trigmap_counters *counters =
        trigmap_trigger_counters(scope->world, tm_lua_take_info(scope, 2, TRIGMAP_TRIGGERS)->id);
    if (!counters)
        return 0;
    lua_newtable(scope->L);
    tm_lua_set_integer(scope->L, "events", (lua_Integer)counters->events);
    tm_lua_set_integer(scope->L, "starts", (lua_Integer)counters->starts);
    tm_lua_set_integer(scope->L, "steps", (lua_Integer)counters->steps);
    tm_lua_set_integer(scope->L, "nanoseconds", (lua_Integer)counters->nanoseconds);
    return 1;
}

static int now(TmLuaScope *scope) {
    lua_pushinteger(scope->L, trigmap_now(scope->world));
    return 1;
}

static int memory(TmLuaScope *scope) {
    lua_pushinteger(scope->L, (lua_Integer)trigmap_world_memory(scope->world));
    return 1;
}

static int next_due(TmLuaScope *scope) {
    trigmap_time due = trigmap_next_due(scope->world);
    tm_lua_push_value(scope, NULL, due == TRIGMAP_NEVER ? trigmap_none_value() : trigmap_duration_value(due));
    return 1;
}

static int game_over(TmLuaScope *scope) {
    trigmap_id winner = 0;
    lua_pushboolean(scope->L, trigmap_game_over(scope->world, &winner));
    tm_lua_push_value(scope, NULL, trigmap_id_value(TRIGMAP_PLAYER, winner));
    return 2;
}

static int run_errors(TmLuaScope *scope) {
    const trigmap_diagnostics *errors = trigmap_run_errors(scope->world);
    tm_lua_push_diagnostics(scope->L, errors);
    lua_pushstring(scope->L, trigmap_diagnostics_text(errors));
    return 2;
}

static int data(TmLuaScope *scope) {
    lua_getiuservalue(scope->L, 1, TM_LUA_DATA);
    return 1;
}

static int unit_set_id(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    return tm_lua_check(scope, trigmap_unit_set_id(scope->world, unit, (uint64_t)tm_lua_take_integer(scope, 3, "id")));
}

static int unit_id(TmLuaScope *scope) {
    lua_pushinteger(scope->L, (lua_Integer)trigmap_unit_id(scope->world, tm_lua_take_unit(scope, 2, "unit")));
    return 1;
}

static int unit_keep(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    bool keep = lua_isnoneornil(scope->L, 3) || tm_lua_take_bool(scope, 3, "keep");
    return tm_lua_check(scope, trigmap_unit_keep(scope->world, unit, keep));
}

static int order_progress(TmLuaScope *scope) {
    trigmap_ticket ticket = (trigmap_ticket)tm_lua_take_integer(scope, 2, "ticket");
    return tm_lua_check(scope, trigmap_order_progress(scope->world, ticket, tm_lua_take_integer(scope, 3, "progress")));
}

static void release(TmLuaObject *object) {
    if (object->replay)
        trigmap_replay_free(object->replay);
    else
        trigmap_world_free(object->world);
    free(object->late_error);
}

static const TmLuaMethod methods[] = {
    {"advance", advance},
    {"advance_within", advance_within},
    {"now", now},
    {"next_due", next_due},
    {"game_over", game_over},
    {"run_errors", run_errors},
    {"set_trace", set_trace},
    {"set_profiling", set_profiling},
    {"trigger_counters", trigger_counters},
    {"data", data},
    {"memory", memory},
    {"map", tm_lua_map_of},
    {"unit_set_id", unit_set_id},
    {"unit_id", unit_id},
    {"unit_keep", unit_keep},
    {"order_progress", order_progress},
    {NULL, NULL},
};

const TmLuaClass tm_lua_world_class = {"trigmap.world",
                                       (const TmLuaMethod *const[]){methods, tm_lua_readers, tm_lua_facts,
                                                                    tm_lua_movers, tm_lua_commands, tm_lua_recorders,
                                                                    tm_lua_savers, tm_lua_travellers, NULL},
                                       release};
