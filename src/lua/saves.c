/* Saves in Lua, where one is a string. */
#include "lua/module.h"

static void save_world(TmLuaScope *scope, int blob_index) {
    size_t size = 0;
    const char *blob = NULL;
    if (!lua_isnoneornil(scope->L, blob_index)) {
        tm_lua_expect(scope, blob_index, "blob", LUA_TSTRING);
        blob = lua_tolstring(scope->L, blob_index, &size);
    }
    scope->save = trigmap_save_world(scope->world, blob, size);
    tm_lua_check(scope, scope->save ? TRIGMAP_OK : TRIGMAP_ERROR_STATE);
}

static int save(TmLuaScope *scope) {
    size_t size = 0;
    save_world(scope, 2);
    const char *bytes = trigmap_save_bytes(scope->save, &size);
    lua_pushlstring(scope->L, bytes, size);
    return 1;
}

static int save_file(TmLuaScope *scope) {
    const char *path = tm_lua_take_text(scope, 2, "path");
    save_world(scope, 3);
    if (!trigmap_save_write_file(scope->save, path, &scope->diagnostics))
        return tm_lua_push_refusal(scope);
    lua_pushboolean(scope->L, true);
    return 1;
}

static int hash(TmLuaScope *scope) {
    uint64_t digest = trigmap_world_hash(scope->world);
    tm_lua_check(scope, digest != 0 ? TRIGMAP_OK : TRIGMAP_ERROR_STATE);
    lua_pushinteger(scope->L, (lua_Integer)digest);
    return 1;
}

static int unit_carried(TmLuaScope *scope) {
    trigmap_unit saved = (trigmap_unit)tm_lua_take_integer(scope, 2, "unit");
    tm_lua_push_value(scope, NULL, trigmap_unit_value(trigmap_unit_carried(scope->world, saved)));
    return 1;
}

const TmLuaMethod tm_lua_savers[] = {
    {"save", save}, {"save_file", save_file}, {"hash", hash}, {"unit_carried", unit_carried}, {NULL, NULL},
};

static int restore(TmLuaScope *scope) {
    if (!scope->save)
        return tm_lua_push_refusal(scope);
    lua_remove(scope->L, 2);
    int results = tm_lua_new_world(scope);
    if (results != 1)
        return results;
    size_t size = 0;
    const char *blob = trigmap_save_blob(scope->save, &size);
    lua_pushlstring(scope->L, blob ? blob : "", size);
    tm_lua_push_diagnostics(scope->L, scope->diagnostics);
    return 3;
}

int tm_lua_restore(TmLuaScope *scope) {
    size_t size = 0;
    tm_lua_expect(scope, 2, "save", LUA_TSTRING);
    const char *bytes = lua_tolstring(scope->L, 2, &size);
    scope->save = trigmap_save_from_bytes(bytes, size, &scope->diagnostics);
    return restore(scope);
}

int tm_lua_restore_file(TmLuaScope *scope) {
    scope->save = trigmap_save_read_file(tm_lua_take_text(scope, 2, "path"), &scope->diagnostics);
    return restore(scope);
}
