/* The entry point of `require "trigmap"`. */
#include "lua/module.h"

int luaopen_trigmap(lua_State *L) {
    luaL_checkversion(L);
    tm_lua_add_class(L, &tm_lua_map_class);
    tm_lua_add_class(L, &tm_lua_host_class);
    tm_lua_add_class(L, &tm_lua_world_class);
    tm_lua_add_debugging(L);
    lua_newtable(L);
    tm_lua_add_methods(L, NULL, tm_lua_loaders);
    tm_lua_set_text(L, "version", trigmap_version());
    return 1;
}
