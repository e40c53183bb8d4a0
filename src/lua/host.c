/* A host in Lua: binding functions to a map's requests and orders. */
#include "lua/module.h"

int tm_lua_new_host(TmLuaScope *scope) {
    lua_State *L = scope->L;
    TmLuaObject *object = tm_lua_new_object(L, &tm_lua_host_class);
    lua_newtable(L);
    lua_setiuservalue(L, -2, TM_LUA_CALLBACKS);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, TM_LUA_MAP);
    object->host = trigmap_host_new(scope->map);
    object->map = trigmap_host_map(object->host);
    return 1;
}

static bool has_callback(TmLuaScope *scope, int index) {
    if (lua_isnoneornil(scope->L, index))
        return false;
    tm_lua_expect(scope, index, "callback", LUA_TFUNCTION);
    return true;
}

/* NULL for an unknown name, which the engine then refuses with a better message than we have. */
static void *find_entry(TmLuaScope *scope, trigmap_category category, const char *name) {
    return (void *)trigmap_map_info(scope->map, category, trigmap_map_find(scope->map, category, name));
}

/* If the engine took the binding, stores the arguments after the name as the entry's callbacks. Returns the host. */
static int keep_callbacks(TmLuaScope *scope, const void *entry, trigmap_status status) {
    lua_State *L = scope->L;
    if (status != TRIGMAP_OK)
        tm_lua_fail(scope, "%s", lua_pushstring(L, trigmap_host_error(scope->object->host)));
    lua_settop(L, 4);
    lua_getiuservalue(L, 1, TM_LUA_CALLBACKS);
    lua_createtable(L, 2, 0);
    for (int i = 1; i <= 2; i++) {
        lua_pushvalue(L, 2 + i);
        lua_rawseti(L, -2, i);
    }
    lua_rawsetp(L, -2, entry);
    lua_settop(L, 1);
    return 1;
}

static int bind(TmLuaScope *scope) {
    const char *name = tm_lua_take_text(scope, 2, "name");
    trigmap_call_fn callback = has_callback(scope, 3) ? tm_lua_on_request : NULL;
    const trigmap_info *action = find_entry(scope, TRIGMAP_ACTIONS, name);
    const trigmap_info *function = find_entry(scope, TRIGMAP_FUNCTIONS, name);
    bool games_function = function && function->origin != TRIGMAP_BUILT_IN;
    void *entry = (void *)(games_function ? function : action);
    return keep_callbacks(scope, entry, trigmap_bind(scope->object->host, name, callback, entry));
}

static int bind_either_field(TmLuaScope *scope, trigmap_category category) {
    const char *name = tm_lua_take_text(scope, 2, "name");
    trigmap_call_fn callback = has_callback(scope, 3) ? tm_lua_on_field : NULL;
    void *entry = find_entry(scope, category, name);
    trigmap_host *host = scope->object->host;
    return keep_callbacks(scope, entry,
                          category == TRIGMAP_UNIT_FIELDS ? trigmap_bind_field(host, name, callback, entry)
                                                          : trigmap_bind_player_field(host, name, callback, entry));
}

static int bind_field(TmLuaScope *scope) {
    return bind_either_field(scope, TRIGMAP_UNIT_FIELDS);
}

static int bind_player_field(TmLuaScope *scope) {
    return bind_either_field(scope, TRIGMAP_PLAYER_FIELDS);
}

static int bind_order(TmLuaScope *scope) {
    const char *name = tm_lua_take_text(scope, 2, "name");
    static const char *const known[] = {"unpacked", NULL};
    tm_lua_take_options(scope, 5, "options", known);
    bool unpacked = lua_getfield(scope->L, 5, "unpacked") != LUA_TNIL && tm_lua_take_bool(scope, -1, "unpacked");
    trigmap_start_fn start = unpacked ? tm_lua_on_unpacked_start : tm_lua_on_start;
    trigmap_stop_fn stop = unpacked ? tm_lua_on_unpacked_stop : tm_lua_on_stop;
    start = has_callback(scope, 3) ? start : NULL;
    stop = has_callback(scope, 4) ? stop : NULL;
    void *entry = find_entry(scope, TRIGMAP_ORDERS, name);
    return keep_callbacks(scope, entry, trigmap_bind_order(scope->object->host, name, start, stop, entry));
}

static void release(TmLuaObject *object) {
    trigmap_host_free(object->host);
}

static const TmLuaMethod methods[] = {
    {"map", tm_lua_map_of},
    {"bind", bind},
    {"bind_field", bind_field},
    {"bind_player_field", bind_player_field},
    {"bind_order", bind_order},
    {"new_world", tm_lua_new_world},
    {"restore", tm_lua_restore},
    {"restore_file", tm_lua_restore_file},
    {"recover", tm_lua_recover},
    {"recover_file", tm_lua_recover_file},
    {NULL, NULL},
};

const TmLuaClass tm_lua_host_class = {"trigmap.host", (const TmLuaMethod *const[]){methods, NULL}, release};
