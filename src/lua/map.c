/* A map in Lua: reading what it declares. */
#include "lua/module.h"

static void push_info(TmLuaScope *scope, const trigmap_info *info);

/* The members can be walked in order, and looked up by name. */
static void set_members(TmLuaScope *scope, const trigmap_info *const *members, size_t count) {
    lua_State *L = scope->L;
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        push_info(scope, members[i]);
        lua_pushvalue(L, -1);
        lua_setfield(L, -3, members[i]->name);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "members");
}

static void push_info(TmLuaScope *scope, const trigmap_info *info) {
    lua_State *L = scope->L;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    tm_lua_set_text(L, "name", info->name);
    tm_lua_set_text(L, "doc", info->doc);
    tm_lua_set_text(L, "origin", tm_lua_origins[info->origin]);
    tm_lua_set_bool(L, "used", info->used);
    tm_lua_set_place(L, &info->place);
    if (info->type) {
        tm_lua_set_text(L, "type", info->type->name);
        tm_lua_set_text(L, "kind", tm_lua_kinds[info->type->kind]);
    }
    if (info->value) {
        tm_lua_push_value(scope, info->type, *info->value);
        lua_setfield(L, -2, "value");
    }
    set_members(scope, info->members, info->member_count);
}

static void set_option_ids(lua_State *L, const trigmap_type *type) {
    lua_getfield(L, -1, "members");
    for (size_t i = 0; i < type->member_count; i++) {
        lua_rawgeti(L, -1, (lua_Integer)i + 1);
        tm_lua_set_integer(L, "value", type->members[i]->value->as.integer);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

/* As values, a region and an option are their own names. Their declarations tell what those stand for. */
static void push_declaration(TmLuaScope *scope, trigmap_category category, trigmap_id id) {
    const trigmap_info *info = trigmap_map_info(scope->map, category, id);
    push_info(scope, info);
    if (category == TRIGMAP_UNITS) {
        tm_lua_set_unit(scope->L, "value", id);
    } else if (category == TRIGMAP_REGIONS) {
        tm_lua_push_shapes(scope->L, info->value->as.region);
        lua_setfield(scope->L, -2, "value");
    } else if (category == TRIGMAP_TYPES && info->type->kind == TRIGMAP_OPTION) {
        set_option_ids(scope->L, info->type);
    }
}

static trigmap_category take_category(TmLuaScope *scope) {
    return (trigmap_category)tm_lua_take_choice(scope, 2, "category", tm_lua_categories);
}

static int info(TmLuaScope *scope) {
    trigmap_category category = take_category(scope);
    trigmap_id id = trigmap_map_find(scope->map, category, tm_lua_take_text(scope, 3, "name"));
    if (id)
        push_declaration(scope, category, id);
    else
        lua_pushnil(scope->L);
    return 1;
}

static int list(TmLuaScope *scope) {
    trigmap_category category = take_category(scope);
    lua_newtable(scope->L);
    for (trigmap_id id = 1; id <= trigmap_map_count(scope->map, category); id++) {
        push_declaration(scope, category, id);
        lua_rawseti(scope->L, -2, id);
    }
    return 1;
}

static int name(TmLuaScope *scope) {
    lua_pushstring(scope->L, trigmap_map_name(scope->map));
    return 1;
}

static int files(TmLuaScope *scope) {
    lua_newtable(scope->L);
    for (size_t i = 0; trigmap_map_file(scope->map, i); i++) {
        lua_pushstring(scope->L, trigmap_map_file(scope->map, i));
        lua_rawseti(scope->L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

int tm_lua_contains(TmLuaScope *scope) {
    const trigmap_region *region = tm_lua_take_region(scope, 2, "region");
    lua_pushboolean(scope->L, trigmap_region_contains(region, tm_lua_take_point(scope, 3, "point")));
    return 1;
}

/* The map of a host or a world: the same Lua object while that is open, and otherwise a new one. */
int tm_lua_map_of(TmLuaScope *scope) {
    lua_State *L = scope->L;
    lua_getiuservalue(L, 1, TM_LUA_MAP);
    const TmLuaObject *known = luaL_testudata(L, -1, tm_lua_map_class.name);
    if (known && known->map)
        return 1;
    TmLuaObject *object = tm_lua_new_object(L, &tm_lua_map_class);
    object->map = trigmap_map_retain(scope->map);
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, 1, TM_LUA_MAP);
    return 1;
}

static int fingerprint(TmLuaScope *scope) {
    lua_pushinteger(scope->L, (lua_Integer)trigmap_map_fingerprint(scope->map));
    return 1;
}

static void release(TmLuaObject *object) {
    if (object->share)
        tm_lua_leave_share(object->share);
    trigmap_map_free(object->map);
}

static const TmLuaMethod methods[] = {
    {"name", name},
    {"files", files},
    {"fingerprint", fingerprint},
    {"info", info},
    {"list", list},
    {"contains", tm_lua_contains},
    {"share", tm_lua_share},
    {"replay", tm_lua_replay},
    {"new_host", tm_lua_new_host},
    {NULL, NULL},
};

const TmLuaClass tm_lua_map_class = {"trigmap.map", (const TmLuaMethod *const[]){methods, NULL}, release};
