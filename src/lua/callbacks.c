/* Carries the engine's callbacks into Lua, so that no error, yield or lack of memory there unwinds through C.
 *
 * A callback runs on the coroutine of the world's innermost method, whose first argument is the world. All that can
 * raise an error, the pushing of arguments too, happens in one protected call. */
#include <stdlib.h>
#include <string.h>

#include "lua/module.h"

typedef struct Callback Callback;
struct Callback {
    TmLuaScope scope;
    void (*run)(Callback *callback); /* finds the world at index 1 */
    void (*report)(Callback *callback, const char *error);
    const trigmap_info *entry;
    const trigmap_call *call;
    const trigmap_order *order;
    trigmap_stop_reason reason;
    const trigmap_trace *trace;
    const trigmap_diagnostic *error;
    const char *bytes; /* of a recording; NULL once they are stored */
    size_t size;
};

static int run_callback(lua_State *L) {
    Callback *callback = lua_touserdata(L, 2);
    lua_pop(L, 1);
    callback->run(callback);
    return 0;
}

static int error_to_text(lua_State *L) {
    luaL_tolstring(L, 1, NULL);
    return 1;
}

static void protect(Callback *callback, trigmap_world *world, const char *name) {
    TmLuaObject *object = trigmap_world_data(world);
    lua_State *L = object->scope->L;
    callback->scope = (TmLuaScope){.L = L, .name = name, .object = object, .map = object->map, .world = world};
    if (!lua_checkstack(L, 4)) {
        callback->report(callback, "Lua's stack is full");
        return;
    }
    int top = lua_gettop(L);
    const trigmap_call *outer = object->call;
    const trigmap_info *outer_entry = object->entry;
    object->call = callback->call;
    object->entry = NULL;
    lua_pushcfunction(L, error_to_text);
    lua_pushcfunction(L, run_callback);
    lua_pushvalue(L, 1);
    lua_pushlightuserdata(L, callback);
    if (lua_pcall(L, 2, 0, top + 1) != LUA_OK)
        callback->report(callback, lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "an error in Lua");
    object->call = outer;
    object->entry = outer_entry;
    lua_settop(L, top);
    tm_lua_end_scope(&callback->scope);
}

static trigmap_status send_run_error(Callback *callback, const char *error) {
    return callback->call ? trigmap_call_fail(callback->call, error)
                          : trigmap_report_error(callback->scope.world, error);
}

/* A Lua string holds any bytes, but the engine takes only UTF-8 of a limited length. */
static void report_run_error(Callback *callback, const char *error) {
    if (send_run_error(callback, error) == TRIGMAP_OK)
        return;
    char plain[256] = "";
    for (size_t i = 0; error[i] && i < sizeof plain - 1; i++)
        plain[i] = (char)((unsigned char)error[i] < 0x80 ? error[i] : '?');
    send_run_error(callback, plain);
}

/* A run error would call on_error and on_trace again, so their own errors wait until the advance has ended. */
static void report_later(Callback *callback, const char *error) {
    TmLuaObject *object = callback->scope.object;
    if (object->late_error)
        return;
    size_t size = strlen(error) + 1;
    object->late_error = malloc(size);
    if (object->late_error)
        memcpy(object->late_error, error, size);
}

/* Leaves the stack as: the world, one of the entry's callbacks, the world. */
static void push_bound(Callback *callback, int which) {
    lua_State *L = callback->scope.L;
    lua_getiuservalue(L, 1, TM_LUA_CALLBACKS);
    if (lua_rawgetp(L, -1, callback->entry) != LUA_TTABLE)
        tm_lua_fail(&callback->scope, "binding it failed");
    lua_rawgeti(L, -1, which);
    lua_replace(L, 2);
    lua_settop(L, 2);
    lua_pushvalue(L, 1);
}

/* Calls what push_bound() pushed, and returns the number of results, which start at index 2. */
static int call_pushed(lua_State *L) {
    lua_call(L, lua_gettop(L) - 2, LUA_MULTRET);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return lua_gettop(L) - 1;
}

static bool is_create_unit(const Callback *callback) {
    return strcmp(callback->entry->name, "create_unit") == 0;
}

static void push_args(Callback *callback) {
    bool typed = !is_create_unit(callback); /* whose request has other arguments than its action */
    callback->scope.object->entry = typed ? callback->entry : NULL;
    for (size_t i = 0; i < callback->call->arg_count; i++)
        tm_lua_push_value(&callback->scope, typed ? callback->entry->members[i]->type : NULL, callback->call->args[i]);
}

static void answer_create_unit(Callback *callback) {
    TmLuaScope *scope = &callback->scope;
    if (lua_isnil(scope->L, 2) || (lua_isboolean(scope->L, 2) && lua_toboolean(scope->L, 2)))
        return;
    if (lua_isboolean(scope->L, 2))
        tm_lua_check(scope, trigmap_call_refuse(callback->call));
    else
        trigmap_call_return(callback->call, trigmap_point_value(tm_lua_take_point(scope, 2, "the result")));
}

/* Like Lua's own functions, an action fails by returning nil and a reason. With no type of answer, false will do. */
static bool has_failed(const Callback *callback, int results) {
    lua_State *L = callback->scope.L;
    return callback->entry->can_fail && !lua_toboolean(L, 2) &&
           (results > 1 || (!callback->entry->type && !lua_isnil(L, 2)));
}

/* An answer that the engine refuses is a run error already. */
static void run_request(Callback *callback) {
    TmLuaScope *scope = &callback->scope;
    push_bound(callback, 1);
    push_args(callback);
    int results = call_pushed(scope->L);
    if (results == 0 || !scope->object->call)
        return;
    if (has_failed(callback, results))
        tm_lua_check(scope, trigmap_call_refuse(callback->call));
    else if (is_create_unit(callback))
        answer_create_unit(callback);
    else if (callback->entry->type)
        trigmap_call_return(callback->call, tm_lua_take_value(scope, 2, "the result", callback->entry->type));
}

static void run_field(Callback *callback) {
    push_bound(callback, 1);
    tm_lua_push_value(&callback->scope, NULL, callback->call->args[0]);
    tm_lua_push_value(&callback->scope, callback->entry->type, callback->call->args[1]);
    call_pushed(callback->scope.L);
}

static void push_order(Callback *callback) {
    lua_State *L = callback->scope.L;
    lua_createtable(L, 0, 5);
    tm_lua_set_text(L, "name", callback->entry->name);
    tm_lua_set_integer(L, "ticket", (lua_Integer)callback->order->ticket);
    tm_lua_set_unit(L, "unit", callback->order->unit);
    tm_lua_set_bool(L, "resumed", callback->order->resumed);
    tm_lua_set_integer(L, "progress", callback->order->progress);
}

static void run_start(Callback *callback) {
    push_bound(callback, 1);
    push_order(callback);
    push_args(callback);
    call_pushed(callback->scope.L);
}

static void run_stop(Callback *callback) {
    push_bound(callback, 2);
    push_order(callback);
    lua_pushstring(callback->scope.L, tm_lua_stop_reasons[callback->reason]);
    call_pushed(callback->scope.L);
}

static void push_unit_and_ticket(const Callback *callback) {
    lua_pushinteger(callback->scope.L, (lua_Integer)callback->order->unit);
    lua_pushinteger(callback->scope.L, (lua_Integer)callback->order->ticket);
}

static void run_unpacked_start(Callback *callback) {
    lua_State *L = callback->scope.L;
    push_bound(callback, 1);
    push_unit_and_ticket(callback);
    for (size_t i = 0; i < callback->call->arg_count; i++) {
        const trigmap_value *arg = &callback->call->args[i];
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        if (arg->kind == TRIGMAP_POINT)
            tm_lua_push_coordinates(L, arg->as.point);
        else
            tm_lua_push_value(&callback->scope, callback->entry->members[i]->type, *arg);
    }
    lua_pushboolean(L, callback->order->resumed);
    lua_pushinteger(L, callback->order->progress);
    call_pushed(L);
}

static void run_unpacked_stop(Callback *callback) {
    push_bound(callback, 2);
    push_unit_and_ticket(callback);
    lua_pushstring(callback->scope.L, tm_lua_stop_reasons[callback->reason]);
    call_pushed(callback->scope.L);
}

static void set_event(TmLuaScope *scope, const trigmap_trace *trace) {
    const trigmap_info *event = trigmap_map_info(scope->map, TRIGMAP_EVENTS, trace->event);
    if (!event)
        return;
    tm_lua_set_text(scope->L, "event", event->name);
    lua_newtable(scope->L);
    for (size_t i = 0; i < trace->arg_count && i < event->member_count; i++) {
        tm_lua_push_value(scope, event->members[i]->type, trace->args[i]);
        lua_setfield(scope->L, -2, event->members[i]->name);
    }
    lua_setfield(scope->L, -2, "args");
}

static void run_trace(Callback *callback) {
    lua_State *L = callback->scope.L;
    const trigmap_trace *trace = callback->trace;
    lua_getiuservalue(L, 1, TM_LUA_ON_TRACE);
    lua_pushvalue(L, 1);
    lua_newtable(L);
    tm_lua_set_text(L, "kind", tm_lua_trace_kinds[trace->kind]);
    tm_lua_set_integer(L, "time", trace->time);
    tm_lua_set_integer(L, "number", (lua_Integer)trace->number);
    if (trace->cause)
        tm_lua_set_integer(L, "cause", (lua_Integer)trace->cause);
    tm_lua_push_value(&callback->scope, NULL, trigmap_id_value(TRIGMAP_TRIGGER, trace->trigger));
    lua_setfield(L, -2, "trigger");
    tm_lua_set_unit(L, "self", trace->self);
    tm_lua_push_value(&callback->scope, NULL, trigmap_id_value(TRIGMAP_PLAYER, trace->player));
    lua_setfield(L, -2, "player");
    tm_lua_set_unit(L, "unit", trace->unit);
    tm_lua_set_place(L, &trace->place);
    tm_lua_set_text(L, "text", trace->text);
    set_event(&callback->scope, trace);
    call_pushed(L);
}

static void run_error(Callback *callback) {
    lua_State *L = callback->scope.L;
    lua_getiuservalue(L, 1, TM_LUA_ON_ERROR);
    lua_pushvalue(L, 1);
    tm_lua_push_diagnostic(L, callback->error);
    call_pushed(L);
}

static void run_action(Callback *callback) {
    lua_State *L = callback->scope.L;
    callback->entry = trigmap_map_info(callback->scope.map, TRIGMAP_ACTIONS, callback->call->id);
    lua_getiuservalue(L, 1, TM_LUA_ON_ACTION);
    lua_pushvalue(L, 1);
    lua_pushstring(L, callback->call->name);
    push_args(callback);
    call_pushed(L);
}

void tm_lua_on_request(void *context, const trigmap_call *call) {
    Callback callback = {.run = run_request, .report = report_run_error, .entry = context, .call = call};
    protect(&callback, call->world, call->name);
}

void tm_lua_on_field(void *context, const trigmap_call *call) {
    Callback callback = {.run = run_field, .report = report_run_error, .entry = context, .call = call};
    protect(&callback, call->world, call->name);
}

void tm_lua_on_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    Callback callback = {.run = run_start, .report = report_run_error, .entry = context, .call = call, .order = order};
    protect(&callback, call->world, call->name);
}

void tm_lua_on_stop(void *context, trigmap_world *world, const trigmap_order *order, trigmap_stop_reason reason) {
    Callback callback = {
        .run = run_stop, .report = report_run_error, .entry = context, .order = order, .reason = reason};
    protect(&callback, world, callback.entry->name);
}

void tm_lua_on_unpacked_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    Callback callback = {
        .run = run_unpacked_start, .report = report_run_error, .entry = context, .call = call, .order = order};
    protect(&callback, call->world, call->name);
}

void tm_lua_on_unpacked_stop(void *context, trigmap_world *world, const trigmap_order *order,
                             trigmap_stop_reason reason) {
    Callback callback = {
        .run = run_unpacked_stop, .report = report_run_error, .entry = context, .order = order, .reason = reason};
    protect(&callback, world, callback.entry->name);
}

void tm_lua_on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    (void)context;
    Callback callback = {.run = run_trace, .report = report_later, .trace = trace};
    protect(&callback, world, "on_trace");
}

void tm_lua_on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    (void)context;
    Callback callback = {.run = run_error, .report = report_later, .error = error};
    protect(&callback, world, "on_error");
}

/* Its error waits too: a run error would take the replay off the recording. */
void tm_lua_on_action(void *context, const trigmap_call *call) {
    (void)context;
    Callback callback = {.run = run_action, .report = report_later, .call = call};
    protect(&callback, call->world, "on_action");
}

/* Like a file's write, the function may fail by returning nil or false, and a message. */
static void run_write(Callback *callback) {
    lua_State *L = callback->scope.L;
    lua_getiuservalue(L, 1, TM_LUA_ON_WRITE);
    lua_pushlstring(L, callback->bytes, callback->size);
    if (call_pushed(L) > 0 && !lua_toboolean(L, 2))
        tm_lua_fail(&callback->scope, "%s", lua_type(L, 3) == LUA_TSTRING ? lua_tostring(L, 3) : "it failed");
    callback->bytes = NULL;
}

bool tm_lua_on_write(void *context, const void *bytes, size_t size) {
    Callback callback = {.run = run_write, .report = report_later, .bytes = bytes, .size = size};
    protect(&callback, context, "write");
    return callback.bytes == NULL;
}
