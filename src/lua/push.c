/* Turns a map's values and the engine's diagnostics into Lua values. */
#include "lua/module.h"

void tm_lua_set_text(lua_State *L, const char *key, const char *text) {
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

void tm_lua_set_integer(lua_State *L, const char *key, lua_Integer integer) {
    lua_pushinteger(L, integer);
    lua_setfield(L, -2, key);
}

void tm_lua_set_bool(lua_State *L, const char *key, bool boolean) {
    lua_pushboolean(L, boolean);
    lua_setfield(L, -2, key);
}

void tm_lua_set_unit(lua_State *L, const char *key, trigmap_unit unit) {
    if (unit)
        tm_lua_set_integer(L, key, (lua_Integer)unit);
}

void tm_lua_set_place(lua_State *L, const trigmap_place *place) {
    if (!place->file)
        return;
    tm_lua_set_text(L, "file", place->file);
    tm_lua_set_integer(L, "line", place->line);
    tm_lua_set_integer(L, "column", place->column);
    tm_lua_set_integer(L, "end_line", place->end_line);
    tm_lua_set_integer(L, "end_column", place->end_column);
}

static void set_number(lua_State *L, const char *key, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

static void push_point(lua_State *L, trigmap_point point) {
    lua_createtable(L, 0, 3);
    set_number(L, "x", point.x);
    set_number(L, "y", point.y);
    set_number(L, "z", point.z);
}

int tm_lua_push_coordinates(lua_State *L, trigmap_point point) {
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    lua_pushnumber(L, point.z);
    return 3;
}

static void set_point(lua_State *L, const char *key, trigmap_point point) {
    push_point(L, point);
    lua_setfield(L, -2, key);
}

static void set_corners(lua_State *L, const trigmap_region *region, size_t shape) {
    trigmap_point corner;
    lua_newtable(L);
    for (size_t i = 0; trigmap_region_corner(region, shape, i, &corner); i++) {
        push_point(L, corner);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "corners");
}

void tm_lua_push_shapes(lua_State *L, const trigmap_region *region) {
    trigmap_shape shape;
    lua_newtable(L);
    for (size_t i = 0; trigmap_region_shape(region, i, &shape); i++) {
        lua_newtable(L);
        tm_lua_set_text(L, "kind", tm_lua_shape_kinds[shape.kind]);
        set_point(L, "low", shape.low);
        set_point(L, "high", shape.high);
        if (shape.kind == TRIGMAP_CIRCLE) {
            set_point(L, "center", shape.center);
            set_number(L, "radius", shape.radius);
        } else if (shape.kind == TRIGMAP_POLYGON) {
            set_corners(L, region, i);
        }
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static void push_name(TmLuaScope *scope, trigmap_category category, trigmap_id id) {
    if (id && category == TRIGMAP_PLAYERS && scope->world) {
        lua_pushstring(scope->L, trigmap_player_name(scope->world, id));
        return;
    }
    const trigmap_info *info = trigmap_map_info(scope->map, category, id);
    lua_pushstring(scope->L, info ? info->name : NULL);
}

static void push_region(TmLuaScope *scope, const trigmap_region *region) {
    trigmap_id id = trigmap_region_id(region);
    if (region && !id)
        tm_lua_push_shapes(scope->L, region);
    else
        push_name(scope, TRIGMAP_REGIONS, id);
}

static void push_option(lua_State *L, const trigmap_type *preset, int64_t id) {
    for (size_t i = 0; preset && i < preset->member_count; i++) {
        if (preset->members[i]->value->as.integer == id) {
            lua_pushstring(L, preset->members[i]->name);
            return;
        }
    }
    lua_pushinteger(L, id);
}

static void push_items(TmLuaScope *scope, const trigmap_type *type, trigmap_value value) {
    lua_State *L = scope->L;
    const trigmap_type *keys = NULL;
    if (type)
        keys = value.kind == TRIGMAP_RECORD ? type : type->key;
    lua_createtable(L, keys ? 0 : (int)value.as.list.count, 0);
    for (size_t i = 0; i < value.as.list.count; i++) {
        const trigmap_type *item = NULL;
        if (type)
            item = keys == type ? type->members[i]->type : type->element;
        tm_lua_push_value(scope, item, value.as.list.items[i]);
        if (keys) {
            lua_setfield(L, -2, keys->members[i]->name);
            continue;
        }
        if (lua_isnil(L, -1)) { /* a hole would cut the list short */
            lua_pop(L, 1);
            lua_pushboolean(L, false);
        }
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

void tm_lua_push_value(TmLuaScope *scope, const trigmap_type *type, trigmap_value value) {
    lua_State *L = scope->L;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    switch (value.kind) {
    case TRIGMAP_NONE:
        lua_pushnil(L);
        break;
    case TRIGMAP_BOOL:
        lua_pushboolean(L, value.as.boolean);
        break;
    case TRIGMAP_INT:
    case TRIGMAP_DURATION:
    case TRIGMAP_GAME_ID:
        lua_pushinteger(L, value.as.integer);
        break;
    case TRIGMAP_REAL:
        lua_pushnumber(L, value.as.real);
        break;
    case TRIGMAP_TEXT:
        lua_pushstring(L, value.as.text);
        break;
    case TRIGMAP_POINT:
        push_point(L, value.as.point);
        break;
    case TRIGMAP_REGION:
        push_region(scope, value.as.region);
        break;
    case TRIGMAP_UNIT:
        if (value.as.unit)
            lua_pushinteger(L, (lua_Integer)value.as.unit);
        else
            lua_pushnil(L);
        break;
    case TRIGMAP_OPTION:
        push_option(L, type, value.as.integer);
        break;
    case TRIGMAP_LIST:
    case TRIGMAP_RECORD:
        push_items(scope, type, value);
        break;
    default:
        push_name(scope, tm_lua_category_of(value.kind), value.as.id);
    }
}

void tm_lua_push_diagnostic(lua_State *L, const trigmap_diagnostic *diagnostic) {
    lua_newtable(L);
    tm_lua_set_text(L, "severity", tm_lua_severities[diagnostic->severity]);
    tm_lua_set_text(L, "rule", diagnostic->rule);
    tm_lua_set_text(L, "message", diagnostic->message);
    tm_lua_set_text(L, "help", diagnostic->help);
    tm_lua_set_place(L, &diagnostic->place);
    tm_lua_set_text(L, "trigger", diagnostic->trigger);
    tm_lua_set_integer(L, "time", diagnostic->time);
    tm_lua_set_integer(L, "count", (lua_Integer)diagnostic->count);
    lua_newtable(L);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        lua_newtable(L);
        tm_lua_set_text(L, "message", diagnostic->notes[i].message);
        tm_lua_set_place(L, &diagnostic->notes[i].place);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "notes");
}

void tm_lua_push_diagnostics(lua_State *L, const trigmap_diagnostics *list) {
    lua_newtable(L);
    for (size_t i = 0; i < trigmap_diagnostics_count(list); i++) {
        tm_lua_push_diagnostic(L, trigmap_diagnostics_get(list, i));
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

int tm_lua_push_refusal(TmLuaScope *scope) {
    lua_pushnil(scope->L);
    lua_pushstring(scope->L, trigmap_diagnostics_text(scope->diagnostics));
    tm_lua_push_diagnostics(scope->L, scope->diagnostics);
    return 3;
}
