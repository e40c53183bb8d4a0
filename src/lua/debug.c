/* A world's debugger in Lua: the methods that start with `debug_`. */
#include <stdlib.h>
#include <string.h>

#include "debug/trigmap-debug.h"
#include "lua/module.h"

/* == Callbacks == */

/* One call of `send` or `wait`. Like the others in callbacks.c, it finds the world at index 1 of the method that is
 * running, and no Lua error unwinds through the engine. */
typedef struct Exchange {
    trigmap_world *world;
    const char *bytes; /* NULL for a wait */
    size_t size;
    bool has_received;
} Exchange;

static int run_exchange(lua_State *L) {
    Exchange *exchange = lua_touserdata(L, 2);
    lua_getiuservalue(L, 1, TM_LUA_DEBUG_OPTIONS);
    lua_getfield(L, -1, exchange->bytes ? "send" : "wait");
    if (exchange->bytes)
        lua_pushlstring(L, exchange->bytes, exchange->size);
    lua_call(L, exchange->bytes != NULL, 1);
    size_t size = 0;
    const char *bytes = !exchange->bytes && lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &size) : NULL;
    exchange->has_received = bytes && trigmap_debug_receive(exchange->world, bytes, size) == TRIGMAP_OK;
    return 0;
}

/* An error is raised again when the method has ended. */
static void call_lua(Exchange *exchange) {
    TmLuaObject *object = trigmap_world_data(exchange->world);
    lua_State *L = object->scope->L;
    if (!lua_checkstack(L, 3))
        return;
    lua_pushcfunction(L, run_exchange);
    lua_pushvalue(L, 1);
    lua_pushlightuserdata(L, exchange);
    if (lua_pcall(L, 2, 0, 0) == LUA_OK)
        return;
    const char *error = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "an error in Lua";
    if (!object->late_error) {
        object->late_error = malloc(strlen(error) + 1);
        if (object->late_error)
            memcpy(object->late_error, error, strlen(error) + 1);
    }
    lua_pop(L, 1);
}

static void on_send(void *context, trigmap_world *world, const void *bytes, size_t size) {
    (void)context;
    call_lua(&(Exchange){.world = world, .bytes = bytes, .size = size});
}

static bool on_wait(void *context, trigmap_world *world) {
    (void)context;
    Exchange exchange = {.world = world};
    call_lua(&exchange);
    return exchange.has_received;
}

/* == Starting and stopping == */

static int finish(TmLuaScope *scope, trigmap_status status) {
    tm_lua_raise_late_error(scope);
    return tm_lua_check(scope, status);
}

/* Copies one of the options into the table on top of the stack. False if there is none. */
static bool keep_function(TmLuaScope *scope, const char *key) {
    bool given = lua_getfield(scope->L, 2, key) != LUA_TNIL;
    if (given)
        tm_lua_expect(scope, -1, key, LUA_TFUNCTION);
    lua_setfield(scope->L, -2, key);
    return given;
}

static int debug_start(TmLuaScope *scope) {
    static const char *const known[] = {"send", "wait", "allow_changes", NULL};
    trigmap_debug_options options = TRIGMAP_DEBUG_OPTIONS_INIT;
    tm_lua_take_options(scope, 2, "options", known);
    options.allow_changes = tm_lua_take_flag(scope, "allow_changes");
    lua_newtable(scope->L);
    options.send = keep_function(scope, "send") ? on_send : NULL;
    options.wait = keep_function(scope, "wait") ? on_wait : NULL;
    tm_lua_begin_callbacks(scope);
    tm_lua_check(scope, trigmap_debug_start(scope->world, &options));
    lua_setiuservalue(scope->L, 1, TM_LUA_DEBUG_OPTIONS);
    return 0;
}

static int debug_stop(TmLuaScope *scope) {
    tm_lua_begin_callbacks(scope);
    tm_lua_check(scope, trigmap_debug_stop(scope->world));
    lua_pushnil(scope->L);
    lua_setiuservalue(scope->L, 1, TM_LUA_DEBUG_OPTIONS);
    return finish(scope, TRIGMAP_OK);
}

static int debug_take_over(TmLuaScope *scope) {
    lua_State *L = scope->L;
    const TmLuaObject *from = luaL_testudata(L, 2, tm_lua_world_class.name);
    if (!from || !from->world || from->scope)
        tm_lua_expected(scope, 2, "from", "a world that is open and idle");
    if (lua_getiuservalue(L, 1, TM_LUA_DEBUG_OPTIONS) != LUA_TNIL)
        tm_lua_fail(scope, "the world has a debugger already");
    tm_lua_begin_callbacks(scope);
    lua_getiuservalue(L, 2, TM_LUA_DEBUG_OPTIONS);
    lua_setiuservalue(L, 1, TM_LUA_DEBUG_OPTIONS);
    trigmap_status status = trigmap_debug_take_over(scope->world, from->world);
    lua_pushnil(L);
    lua_setiuservalue(L, status == TRIGMAP_OK ? 2 : 1, TM_LUA_DEBUG_OPTIONS);
    return finish(scope, status);
}

/* == An editor == */

/* Bytes that aren't the protocol's are no fault of the caller's, so they raise no error. */
static int debug_receive(TmLuaScope *scope) {
    size_t size = 0;
    tm_lua_expect(scope, 2, "bytes", LUA_TSTRING);
    const char *bytes = lua_tolstring(scope->L, 2, &size);
    tm_lua_begin_callbacks(scope);
    trigmap_status status = trigmap_debug_receive(scope->world, bytes, size);
    finish(scope, status == TRIGMAP_ERROR_ARGUMENT ? TRIGMAP_OK : status);
    lua_pushboolean(scope->L, status == TRIGMAP_OK);
    return 1;
}

static int debug_disconnect(TmLuaScope *scope) {
    tm_lua_begin_callbacks(scope);
    return finish(scope, trigmap_debug_disconnect(scope->world));
}

/* == Questions == */

/* Its items can be had by place, and by name. */
static void push_item(TmLuaScope *scope, const trigmap_debug_item *item) {
    lua_State *L = scope->L;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    tm_lua_set_text(L, "name", item->name);
    tm_lua_set_text(L, "text", item->text);
    tm_lua_set_text(L, "type", item->type);
    if (item->value.kind == TRIGMAP_OPTION)
        lua_pushstring(L, item->text);
    else
        tm_lua_push_value(scope, NULL, item->value);
    lua_setfield(L, -2, "value");
    lua_newtable(L);
    for (size_t i = item->item_count; i-- > 0;) {
        push_item(scope, item->items[i]);
        lua_pushvalue(L, -1);
        lua_setfield(L, -3, item->items[i]->name);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "items");
}

/* A finalizer that asked another question would free the answer that is being pushed. */
static void begin_question(TmLuaScope *scope) {
    for (const TmLuaScope *outer = scope->outer; outer; outer = outer->outer)
        if (strncmp(outer->name, "debug_", strlen("debug_")) == 0)
            tm_lua_fail(scope, "the world is still inside '%s'", outer->name);
}

static int give_item(TmLuaScope *scope, const trigmap_debug_item *item) {
    if (!item)
        return tm_lua_check(scope, TRIGMAP_ERROR_ARGUMENT);
    push_item(scope, item);
    return 1;
}

static int debug_evaluate(TmLuaScope *scope) {
    const char *expression = tm_lua_take_text(scope, 2, "expression");
    begin_question(scope);
    const trigmap_debug_item *item = trigmap_debug_evaluate(scope->world, expression);
    if (item || lua_getiuservalue(scope->L, 1, TM_LUA_DEBUG_OPTIONS) == LUA_TNIL)
        return give_item(scope, item);
    lua_pushnil(scope->L);
    lua_pushstring(scope->L, trigmap_world_error(scope->world));
    return 2;
}

static trigmap_value take_holder(TmLuaScope *scope) {
    begin_question(scope);
    if (lua_isnoneornil(scope->L, 2))
        return trigmap_none_value();
    return lua_type(scope->L, 2) == LUA_TSTRING
               ? trigmap_id_value(TRIGMAP_PLAYER, tm_lua_take_player(scope, 2, "holder"))
               : trigmap_unit_value(tm_lua_take_unit(scope, 2, "holder"));
}

static int debug_state(TmLuaScope *scope) {
    return give_item(scope, trigmap_debug_state(scope->world, take_holder(scope)));
}

static int debug_waits(TmLuaScope *scope) {
    return give_item(scope, trigmap_debug_waits(scope->world, take_holder(scope)));
}

static int debug_follow(TmLuaScope *scope) {
    trigmap_id trigger = tm_lua_take_info(scope, 2, TRIGMAP_TRIGGERS)->id;
    bool follows = lua_isnoneornil(scope->L, 3) || tm_lua_take_bool(scope, 3, "follow");
    return tm_lua_check(scope, trigmap_debug_follow(scope->world, trigger, follows));
}

static int debug_why(TmLuaScope *scope) {
    trigmap_id trigger = tm_lua_take_info(scope, 2, TRIGMAP_TRIGGERS)->id;
    begin_question(scope);
    const char *text = trigmap_debug_why(scope->world, trigger);
    tm_lua_check(scope, text ? TRIGMAP_OK : TRIGMAP_ERROR_STATE);
    lua_pushstring(scope->L, text);
    return 1;
}

void tm_lua_add_debugging(lua_State *L) {
    static const TmLuaMethod methods[] = {
        {"debug_start", debug_start},
        {"debug_stop", debug_stop},
        {"debug_take_over", debug_take_over},
        {"debug_receive", debug_receive},
        {"debug_disconnect", debug_disconnect},
        {"debug_evaluate", debug_evaluate},
        {"debug_state", debug_state},
        {"debug_waits", debug_waits},
        {"debug_follow", debug_follow},
        {"debug_why", debug_why},
        {NULL, NULL},
    };
    luaL_getmetatable(L, tm_lua_world_class.name);
    lua_getfield(L, -1, "__index");
    tm_lua_add_methods(L, &tm_lua_world_class, methods);
    lua_pop(L, 2);
}
