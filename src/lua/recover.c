/* Recovery from a crash in Lua. The actions that were lost come as a list. */
#include "lua/module.h"

typedef struct LostActions {
    TmLuaScope scope; /* with the recovered world */
    int list;         /* on the stack */
    const trigmap_lost_action *action;
    bool failed; /* for lack of memory */
} LostActions;

/* Takes the list, and the LostActions. */
static int append_action(lua_State *L) {
    LostActions *lost = lua_touserdata(L, 2);
    const trigmap_lost_action *action = lost->action;
    const trigmap_info *entry = trigmap_map_info(lost->scope.map, TRIGMAP_ACTIONS, action->id);
    lua_newtable(L);
    tm_lua_set_text(L, "name", action->name);
    tm_lua_set_integer(L, "time", action->time);
    tm_lua_set_bool(L, "returned", action->returned);
    lua_newtable(L);
    for (size_t i = 0; i < action->arg_count && i < entry->member_count; i++) {
        tm_lua_push_value(&lost->scope, entry->members[i]->type, action->args[i]);
        lua_setfield(L, -2, entry->members[i]->name);
    }
    lua_setfield(L, -2, "args");
    lua_rawseti(L, 1, (lua_Integer)lua_rawlen(L, 1) + 1);
    return 0;
}

/* No Lua error may unwind through the engine. */
static void on_lost_action(void *context, trigmap_world *world, const trigmap_lost_action *action) {
    LostActions *lost = context;
    lua_State *L = lost->scope.L;
    lost->scope.world = world;
    lost->action = action;
    lua_pushcfunction(L, append_action);
    lua_pushvalue(L, lost->list);
    lua_pushlightuserdata(L, lost);
    if (lua_pcall(L, 2, 0, 0) != LUA_OK) {
        lost->failed = true;
        lua_pop(L, 1);
    }
    tm_lua_end_scope(&lost->scope);
}

/* The options are at index 2. Without bytes, the name is a file's. */
static int recover(TmLuaScope *scope, const char *name, const char *bytes, size_t size) {
    lua_State *L = scope->L;
    lua_newtable(L);
    LostActions lost = {.scope = {.L = L, .name = scope->name, .map = scope->map}, .list = lua_gettop(L)};
    trigmap_world_options world = tm_lua_prepare_world(scope);
    TmLuaObject *object = world.data;
    const trigmap_recovery_options options = {sizeof options, &world, on_lost_action, &lost,
                                              tm_lua_take_flag(scope, "latest")};
    trigmap_host *host = scope->object->host;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    object->world = bytes ? trigmap_world_recover(host, &options, name, bytes, size, &scope->save, &scope->diagnostics)
                          : trigmap_world_recover_file(host, &options, name, &scope->save, &scope->diagnostics);
    if (!object->world)
        return tm_lua_push_refusal(scope);
    object->map = trigmap_world_map(object->world);
    if (lost.failed)
        tm_lua_fail(scope, "not enough memory");
    const char *blob = trigmap_save_blob(scope->save, &size);
    lua_pushlstring(L, blob ? blob : "", size);
    tm_lua_push_diagnostics(L, scope->diagnostics);
    lua_pushvalue(L, lost.list);
    return 4;
}

/* Moves the options to index 2, where a world's are read. */
static void take_options(TmLuaScope *scope, int index) {
    static const char *const known[] = {"latest", TM_LUA_WORLD_OPTIONS, NULL};
    tm_lua_take_options(scope, index, "options", known);
    lua_copy(scope->L, index, 2);
}

int tm_lua_recover(TmLuaScope *scope) {
    size_t size = 0;
    const char *name = tm_lua_copy_text(scope, 2, "name");
    tm_lua_expect(scope, 3, "bytes", LUA_TSTRING);
    take_options(scope, 4);
    const char *bytes = lua_tolstring(scope->L, 3, &size);
    return recover(scope, name, bytes, size);
}

int tm_lua_recover_file(TmLuaScope *scope) {
    const char *path = tm_lua_copy_text(scope, 2, "path");
    take_options(scope, 3);
    return recover(scope, path, NULL, 0);
}
