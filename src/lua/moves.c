/* The methods that tell a world where its units are and go, and that ask it. */
#include "lua/rows.h"

static int report_place(TmLuaScope *scope, trigmap_status (*fact)(trigmap_world *, trigmap_unit, trigmap_point)) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    return tm_lua_check(scope, fact(scope->world, unit, tm_lua_take_place(scope, 3, "point")));
}

static int unit_moved(TmLuaScope *scope) {
    return report_place(scope, trigmap_unit_moved);
}

static int unit_teleported(TmLuaScope *scope) {
    return report_place(scope, trigmap_unit_teleported);
}

static int unit_revived(TmLuaScope *scope) {
    return report_place(scope, trigmap_unit_revived);
}

static int rows_moved(TmLuaScope *scope) {
    enum { WIDTH = 3 };
    size_t count = tm_lua_take_row_count(scope, 2, "moves", WIDTH);
    trigmap_unit *units = tm_lua_alloc(scope, count, sizeof *units);
    trigmap_point *points = tm_lua_alloc(scope, count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        lua_Integer first = (lua_Integer)i * WIDTH + 1;
        units[i] = tm_lua_take_row_unit(scope, 2, first, "unit");
        points[i].x = tm_lua_take_row_number(scope, 2, first + 1, "x");
        points[i].y = tm_lua_take_row_number(scope, 2, first + 2, "y");
        lua_pop(scope->L, WIDTH);
    }
    return tm_lua_check(scope, trigmap_units_moved(scope->world, units, points, count));
}

static int units_moved(TmLuaScope *scope) {
    lua_State *L = scope->L;
    if (lua_isnoneornil(L, 3) || lua_type(L, 3) == LUA_TNUMBER)
        return rows_moved(scope);
    size_t count = tm_lua_take_length(scope, 2, "units");
    if (tm_lua_take_length(scope, 3, "points") != count)
        tm_lua_fail(scope, "the lists of units and points differ in length");
    trigmap_unit *units = tm_lua_alloc(scope, count, sizeof *units);
    trigmap_point *points = tm_lua_alloc(scope, count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 2, (lua_Integer)i + 1);
        units[i] = tm_lua_take_unit(scope, -1, "unit");
        lua_rawgeti(L, 3, (lua_Integer)i + 1);
        points[i] = tm_lua_take_point(scope, -1, "point");
        lua_pop(L, 2);
    }
    return tm_lua_check(scope, trigmap_units_moved(scope->world, units, points, count));
}

/* A path's name, one point, a list of points, or a flat list of x and y. */
static const trigmap_point *take_route(TmLuaScope *scope, int index, size_t *count) {
    lua_State *L = scope->L;
    trigmap_point *points = NULL;
    if (lua_type(L, index) == LUA_TSTRING && !trigmap_map_find(scope->map, TRIGMAP_POINTS, lua_tostring(L, index))) {
        const trigmap_value *path = tm_lua_take_info(scope, index, TRIGMAP_PATHS)->value;
        points = tm_lua_alloc(scope, *count = path->as.list.count, sizeof *points);
        for (size_t i = 0; i < *count; i++)
            points[i] = path->as.list.items[i].as.point;
        return points;
    }
    if (!lua_istable(L, index) || lua_getfield(L, index, "x") != LUA_TNIL) {
        points = tm_lua_alloc(scope, *count = 1, sizeof *points);
        *points = tm_lua_take_point(scope, index, "points");
        return points;
    }
    size_t length = tm_lua_take_length(scope, index, "points");
    bool is_flat = lua_rawgeti(L, index, 1) == LUA_TNUMBER;
    if (is_flat && length % 2 != 0)
        tm_lua_fail(scope, "points: a flat list needs an x and a y for each, got %I numbers", (lua_Integer)length);
    points = tm_lua_alloc(scope, *count = is_flat ? length / 2 : length, sizeof *points);
    for (lua_Integer i = 0; (size_t)i < *count; i++) {
        if (is_flat) {
            points[i].x = tm_lua_take_row_number(scope, index, 2 * i + 1, "x");
            points[i].y = tm_lua_take_row_number(scope, index, 2 * i + 2, "y");
        } else {
            lua_rawgeti(L, index, i + 1);
            points[i] = tm_lua_take_point(scope, -1, "point");
        }
        lua_pop(L, is_flat ? 2 : 1);
    }
    return points;
}

static int unit_walks(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    if (lua_type(scope->L, 3) == LUA_TNUMBER) {
        int last = lua_gettop(scope->L) > 5 ? 6 : 5;
        trigmap_point to = {lua_tonumber(scope->L, 3), tm_lua_take_number(scope, 4, "y"), 0};
        to.z = last == 6 ? tm_lua_take_number(scope, 5, "z") : 0;
        return tm_lua_check(scope,
                            trigmap_unit_walks(scope->world, unit, &to, 1, tm_lua_take_number(scope, last, "speed")));
    }
    double speed = tm_lua_take_number(scope, 4, "speed");
    size_t count = 0;
    const trigmap_point *points = take_route(scope, 3, &count);
    return tm_lua_check(scope, trigmap_unit_walks(scope->world, unit, points, count, speed));
}

static int unit_stops(TmLuaScope *scope) {
    return tm_lua_check(scope, trigmap_unit_walks(scope->world, tm_lua_take_unit(scope, 2, "unit"), NULL, 0, 0));
}

static int unit_follows(TmLuaScope *scope) {
    trigmap_unit unit = tm_lua_take_unit(scope, 2, "unit");
    trigmap_unit target = tm_lua_take_unit(scope, 3, "target");
    double speed = tm_lua_take_number(scope, 4, "speed");
    double distance = lua_isnoneornil(scope->L, 5) ? 0 : tm_lua_take_number(scope, 5, "distance");
    return tm_lua_check(scope, trigmap_unit_follows(scope->world, unit, target, speed, distance));
}

static int unit_position(TmLuaScope *scope) {
    trigmap_point at;
    tm_lua_check(scope, trigmap_unit_position(scope->world, tm_lua_take_unit(scope, 2, "unit"), &at));
    return tm_lua_push_coordinates(scope->L, at);
}

static int take_arrivals(TmLuaScope *scope) {
    trigmap_value units;
    tm_lua_check(scope, trigmap_take_arrivals(scope->world, &units));
    tm_lua_push_value(scope, NULL, units);
    return 1;
}

const TmLuaMethod tm_lua_movers[] = {
    {"unit_moved", unit_moved},           {"units_moved", units_moved},
    {"unit_teleported", unit_teleported}, {"unit_revived", unit_revived},
    {"unit_walks", unit_walks},           {"unit_stops", unit_stops},
    {"unit_follows", unit_follows},       {"unit_position", unit_position},
    {"take_arrivals", take_arrivals},     {NULL, NULL},
};
