/* The strings that stand for the API's enumerations in Lua. */
#include <string.h>

#include "lua/module.h"

const char *const tm_lua_categories[] = {
    [TRIGMAP_TERRAINS] = "terrain",
    [TRIGMAP_PLAYERS] = "player",
    [TRIGMAP_TAGS] = "tag",
    [TRIGMAP_UNIT_TYPES] = "unit_type",
    [TRIGMAP_POINTS] = "point",
    [TRIGMAP_PATHS] = "path",
    [TRIGMAP_REGIONS] = "region",
    [TRIGMAP_UNITS] = "unit",
    [TRIGMAP_VARIABLES] = "variable",
    [TRIGMAP_CONSTANTS] = "constant",
    [TRIGMAP_UNIT_FIELDS] = "unit_field",
    [TRIGMAP_PLAYER_FIELDS] = "player_field",
    [TRIGMAP_TYPES] = "type",
    [TRIGMAP_TIMERS] = "timer",
    [TRIGMAP_EVENTS] = "event",
    [TRIGMAP_ACTIONS] = "action",
    [TRIGMAP_ORDERS] = "order",
    [TRIGMAP_FUNCTIONS] = "function",
    [TRIGMAP_MAP_FUNCTIONS] = "map_function",
    [TRIGMAP_MAP_ACTIONS] = "map_action",
    [TRIGMAP_TRIGGERS] = "trigger",
    [TRIGMAP_BEHAVIORS] = "behavior",
    [TRIGMAP_PHASES] = "phase",
    [TRIGMAP_OBJECTIVES] = "objective",
    [TRIGMAP_BUTTONS] = "button",
    NULL,
};

const char *const tm_lua_kinds[] = {
    [TRIGMAP_NONE] = "none",
    [TRIGMAP_BOOL] = "bool",
    [TRIGMAP_INT] = "int",
    [TRIGMAP_REAL] = "real",
    [TRIGMAP_DURATION] = "duration",
    [TRIGMAP_TEXT] = "text",
    [TRIGMAP_POINT] = "point",
    [TRIGMAP_REGION] = "region",
    [TRIGMAP_UNIT] = "unit",
    [TRIGMAP_OPTION] = "option",
    [TRIGMAP_GAME_ID] = "game_id",
    [TRIGMAP_PATH] = "path",
    [TRIGMAP_UNIT_TYPE] = "unit_type",
    [TRIGMAP_TAG] = "tag",
    [TRIGMAP_PLAYER] = "player",
    [TRIGMAP_TRIGGER] = "trigger",
    [TRIGMAP_TIMER] = "timer",
    [TRIGMAP_BEHAVIOR] = "behavior",
    [TRIGMAP_PHASE] = "phase",
    [TRIGMAP_OBJECTIVE] = "objective",
    [TRIGMAP_BUTTON] = "button",
    [TRIGMAP_LIST] = "list",
    [TRIGMAP_RECORD] = "record",
    NULL,
};

const char *const tm_lua_origins[] = {
    [TRIGMAP_BUILT_IN] = "built_in", [TRIGMAP_FROM_VOCABULARY] = "vocabulary", [TRIGMAP_FROM_MAP] = "map", NULL};

const char *const tm_lua_severities[] = {
    [TRIGMAP_SEVERITY_ERROR] = "error", [TRIGMAP_SEVERITY_WARNING] = "warning", NULL};

const char *const tm_lua_shape_kinds[] = {
    [TRIGMAP_CIRCLE] = "circle", [TRIGMAP_RECT] = "rect", [TRIGMAP_POLYGON] = "polygon", NULL};

const char *const tm_lua_outcomes[] = {
    [TRIGMAP_DONE] = "done", [TRIGMAP_FAILED] = "failed", [TRIGMAP_CANCELLED] = "cancelled", NULL};

const char *const tm_lua_stop_reasons[] = {
    [TRIGMAP_STOP_CANCELLED] = "cancelled",
    [TRIGMAP_STOP_INTERRUPTED] = "interrupted",
    [TRIGMAP_STOP_TARGET_GONE] = "target_gone",
    [TRIGMAP_STOP_UNIT_GONE] = "unit_gone",
    NULL,
};

const char *const tm_lua_trace_kinds[] = {
    [TRIGMAP_TRACE_EVENT] = "event",   [TRIGMAP_TRACE_START] = "start",
    [TRIGMAP_TRACE_SKIP] = "skip",     [TRIGMAP_TRACE_ACTION] = "action",
    [TRIGMAP_TRACE_EFFECT] = "effect", [TRIGMAP_TRACE_WAIT] = "wait",
    [TRIGMAP_TRACE_RESUME] = "resume", [TRIGMAP_TRACE_END] = "end",
    [TRIGMAP_TRACE_ERROR] = "error",   NULL,
};

const char *const tm_lua_order_modes[] = {
    [TRIGMAP_REPLACE] = "replace", [TRIGMAP_APPEND] = "append", [TRIGMAP_INSERT] = "insert", NULL};

const char *const tm_lua_stances[] = {
    [TRIGMAP_ENEMY] = "enemy", [TRIGMAP_NEUTRAL] = "neutral", [TRIGMAP_ALLY] = "ally", NULL};

trigmap_category tm_lua_category_of(trigmap_kind kind) {
    static const trigmap_category categories[] = {
        [TRIGMAP_PATH] = TRIGMAP_PATHS,
        [TRIGMAP_UNIT_TYPE] = TRIGMAP_UNIT_TYPES,
        [TRIGMAP_TAG] = TRIGMAP_TAGS,
        [TRIGMAP_PLAYER] = TRIGMAP_PLAYERS,
        [TRIGMAP_TRIGGER] = TRIGMAP_TRIGGERS,
        [TRIGMAP_TIMER] = TRIGMAP_TIMERS,
        [TRIGMAP_BEHAVIOR] = TRIGMAP_BEHAVIORS,
        [TRIGMAP_PHASE] = TRIGMAP_PHASES,
        [TRIGMAP_OBJECTIVE] = TRIGMAP_OBJECTIVES,
        [TRIGMAP_BUTTON] = TRIGMAP_BUTTONS,
    };
    return categories[kind];
}

int tm_lua_find_name(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}
