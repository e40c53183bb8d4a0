/* Players that travel, and banks, in Lua. */
#include "lua/module.h"

static int push_save(TmLuaScope *scope) {
    size_t size = 0;
    tm_lua_check(scope, scope->save ? TRIGMAP_OK : TRIGMAP_ERROR_STATE);
    tm_lua_raise_late_error(scope);
    const char *bytes = trigmap_save_bytes(scope->save, &size);
    lua_pushlstring(scope->L, bytes, size);
    return 1;
}

static bool take_save(TmLuaScope *scope) {
    size_t size = 0;
    tm_lua_expect(scope, 2, "bytes", LUA_TSTRING);
    const char *bytes = lua_tolstring(scope->L, 2, &size);
    scope->save = trigmap_save_from_bytes(bytes, size, &scope->diagnostics);
    return scope->save != NULL;
}

static int export_player(TmLuaScope *scope) {
    static const char *const known[] = {"units", "blob", NULL};
    lua_State *L = scope->L;
    trigmap_export_options options = TRIGMAP_EXPORT_OPTIONS_INIT;
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    tm_lua_take_options(scope, 3, "options", known);
    options.units = lua_getfield(L, 3, "units") != LUA_TNIL && tm_lua_take_bool(scope, -1, "units");
    if (lua_getfield(L, 3, "blob") != LUA_TNIL) {
        tm_lua_expect(scope, -1, "blob", LUA_TSTRING);
        options.blob = lua_tolstring(L, -1, &options.blob_size);
    }
    tm_lua_begin_callbacks(scope);
    scope->save = trigmap_export_player(scope->world, player, &options);
    return push_save(scope);
}

static int import_player(TmLuaScope *scope) {
    static const char *const known[] = {"elapsed", "at", NULL};
    lua_State *L = scope->L;
    trigmap_import_options options = TRIGMAP_IMPORT_OPTIONS_INIT;
    trigmap_time elapsed = 0;
    trigmap_point at;
    tm_lua_take_options(scope, 3, "options", known);
    if (lua_getfield(L, 3, "elapsed") != LUA_TNIL) {
        elapsed = tm_lua_take_integer(scope, -1, "elapsed");
        options.elapsed = &elapsed;
    }
    if (lua_getfield(L, 3, "at") != LUA_TNIL) {
        at = tm_lua_take_point(scope, -1, "at");
        options.at = &at;
    }
    if (!take_save(scope))
        return tm_lua_push_refusal(scope);
    trigmap_value units;
    tm_lua_begin_callbacks(scope);
    trigmap_id player = trigmap_import_player(scope->world, scope->save, &options, &units, &scope->diagnostics);
    tm_lua_raise_late_error(scope);
    if (player == 0)
        return tm_lua_push_refusal(scope);
    size_t size = 0;
    const char *blob = trigmap_save_blob(scope->save, &size);
    lua_pushstring(L, trigmap_player_name(scope->world, player));
    tm_lua_push_value(scope, NULL, units);
    tm_lua_push_diagnostics(L, scope->diagnostics);
    lua_pushlstring(L, blob ? blob : "", size);
    return 4;
}

static int remove_player(TmLuaScope *scope) {
    trigmap_id player = tm_lua_take_player(scope, 2, "player");
    tm_lua_begin_callbacks(scope);
    tm_lua_check(scope, trigmap_remove_player(scope->world, player));
    tm_lua_raise_late_error(scope);
    return 0;
}

static int export_bank(TmLuaScope *scope) {
    tm_lua_begin_callbacks(scope);
    scope->save = trigmap_export_bank(scope->world);
    return push_save(scope);
}

static int import_bank(TmLuaScope *scope) {
    if (!take_save(scope) || !trigmap_import_bank(scope->world, scope->save, &scope->diagnostics))
        return tm_lua_push_refusal(scope);
    lua_pushboolean(scope->L, true);
    tm_lua_push_diagnostics(scope->L, scope->diagnostics);
    return 2;
}

const TmLuaMethod tm_lua_travellers[] = {
    {"export_player", export_player}, {"import_player", import_player}, {"remove_player", remove_player},
    {"export_bank", export_bank},     {"import_bank", import_bank},     {NULL, NULL},
};
