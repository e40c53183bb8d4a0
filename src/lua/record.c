/* Recording a world, and replaying a recording, in Lua. A replay is a world with a method to take it on. */
#include "lua/module.h"

static const char *take_blob(TmLuaScope *scope, int index, size_t *size) {
    tm_lua_expect(scope, index, "blob", LUA_TSTRING);
    return lua_tolstring(scope->L, index, size);
}

static int start_recording(TmLuaScope *scope) {
    static const char *const known[] = {"hash_every", "blob", NULL};
    lua_State *L = scope->L;
    trigmap_recording_options options = {.size = sizeof options, .write = tm_lua_on_write, .context = scope->world};
    tm_lua_expect(scope, 2, "write", LUA_TFUNCTION);
    tm_lua_take_options(scope, 3, "options", known);
    if (lua_getfield(L, 3, "hash_every") != LUA_TNIL)
        options.hash_every = lua_toboolean(L, -1) ? tm_lua_take_integer(scope, -1, "hash_every") : TRIGMAP_NEVER;
    size_t size = 0;
    const char *blob = lua_getfield(L, 3, "blob") != LUA_TNIL ? take_blob(scope, -1, &size) : NULL;
    if (trigmap_is_recording(scope->world))
        tm_lua_fail(scope, "this world is being recorded already");
    lua_pushvalue(L, 2);
    lua_setiuservalue(L, 1, TM_LUA_ON_WRITE);
    tm_lua_begin_callbacks(scope);
    trigmap_status status = blob ? trigmap_recording_start_with_blob(scope->world, &options, blob, size)
                                 : trigmap_recording_start(scope->world, &options);
    tm_lua_raise_late_error(scope);
    return tm_lua_check(scope, status);
}

static int checkpoint(TmLuaScope *scope) {
    size_t size = 0;
    const char *blob = lua_isnoneornil(scope->L, 2) ? NULL : take_blob(scope, 2, &size);
    tm_lua_begin_callbacks(scope);
    trigmap_status status = trigmap_recording_checkpoint(scope->world, blob, size);
    tm_lua_raise_late_error(scope);
    return tm_lua_check(scope, status);
}

static int stop_recording(TmLuaScope *scope) {
    tm_lua_begin_callbacks(scope);
    trigmap_status status = trigmap_recording_stop(scope->world);
    tm_lua_raise_late_error(scope);
    return tm_lua_check(scope, status);
}

static int is_recording(TmLuaScope *scope) {
    lua_pushboolean(scope->L, trigmap_is_recording(scope->world));
    return 1;
}

int tm_lua_replay(TmLuaScope *scope) {
    static const char *const known[] = {"data", "on_action", "on_error", "on_trace", "unindexed", "limits", NULL};
    lua_State *L = scope->L;
    size_t size = 0;
    const char *name = tm_lua_copy_text(scope, 2, "name");
    tm_lua_expect(scope, 3, "bytes", LUA_TSTRING);
    tm_lua_take_options(scope, 4, "options", known);
    /* A world's options are read at index 2. */
    lua_copy(L, 4, 2);
    const char *bytes = lua_tolstring(L, 3, &size);
    TmLuaObject *object = tm_lua_new_object(L, &tm_lua_world_class);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, TM_LUA_MAP);
    trigmap_world_options world = tm_lua_take_world_options(scope);
    world.data = object;
    trigmap_replay_options options = {.size = sizeof options, .world = &world};
    options.on_action = tm_lua_keep_function(scope, "on_action", TM_LUA_ON_ACTION) ? tm_lua_on_action : NULL;
    object->replay = trigmap_replay_new(scope->map, name, bytes, size, &options, &scope->diagnostics);
    if (!object->replay)
        return tm_lua_push_refusal(scope);
    object->world = trigmap_replay_world(object->replay);
    object->map = trigmap_world_map(object->world);
    return 1;
}

static trigmap_replay *take_replay(TmLuaScope *scope) {
    if (!scope->object->replay)
        tm_lua_fail(scope, "this world is not a replay");
    return scope->object->replay;
}

static int replay_next(TmLuaScope *scope) {
    trigmap_time next = trigmap_replay_next(take_replay(scope));
    tm_lua_push_value(scope, NULL, next == TRIGMAP_NEVER ? trigmap_none_value() : trigmap_duration_value(next));
    return 1;
}

static int replay_checks_hashes(TmLuaScope *scope) {
    lua_pushboolean(scope->L, trigmap_replay_checks_hashes(take_replay(scope)));
    return 1;
}

static int replay_step(TmLuaScope *scope) {
    static const char *const states[] = {"going", "finished", "truncated", "diverged"};
    trigmap_replay *replay = take_replay(scope);
    tm_lua_begin_callbacks(scope);
    trigmap_replay_state state = trigmap_replay_step(replay);
    tm_lua_raise_late_error(scope);
    lua_pushstring(scope->L, states[state]);
    if (!trigmap_replay_report(replay))
        return 1;
    tm_lua_push_diagnostic(scope->L, trigmap_replay_report(replay));
    return 2;
}

const TmLuaMethod tm_lua_recorders[] = {
    {"start_recording", start_recording},
    {"checkpoint", checkpoint},
    {"stop_recording", stop_recording},
    {"is_recording", is_recording},
    {"replay_step", replay_step},
    {"replay_next", replay_next},
    {"replay_checks_hashes", replay_checks_hashes},
    {NULL, NULL},
};
