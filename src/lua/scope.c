/* Runs each method in a protected call, and so knows for certain when an object is in use.
 *
 * Almost any call of Lua's API can raise an error or run a finalizer, and a finalizer can call a method. Inside a scope
 * neither does harm: its memory is freed on the way out, and its object can't be closed or advanced meanwhile. */
#include <stdarg.h>
#include <stdlib.h>

#include "lua/module.h"

struct TmLuaBlock {
    TmLuaBlock *next;
    max_align_t bytes[];
};

void *tm_lua_alloc(TmLuaScope *scope, size_t count, size_t size) {
    bool fits = count <= (SIZE_MAX - sizeof(TmLuaBlock)) / size;
    TmLuaBlock *block = fits ? calloc(1, sizeof(TmLuaBlock) + count * size) : NULL;
    if (!block)
        tm_lua_fail(scope, "not enough memory");
    block->next = scope->blocks;
    scope->blocks = block;
    return block->bytes;
}

void tm_lua_end_scope(TmLuaScope *scope) {
    while (scope->blocks) {
        TmLuaBlock *block = scope->blocks;
        scope->blocks = block->next;
        free(block);
    }
    trigmap_diagnostics_free(scope->diagnostics);
    trigmap_save_free(scope->save);
}

void tm_lua_fail(TmLuaScope *scope, const char *format, ...) {
    lua_State *L = scope->L;
    luaL_checkstack(L, 4, NULL);
    luaL_where(L, 2); /* run_method() is level 0, and its caller level 1 */
    lua_pushfstring(L, "%s: ", scope->name);
    va_list args;
    va_start(args, format);
    lua_pushvfstring(L, format, args);
    va_end(args);
    lua_concat(L, 3);
    lua_error(L);
    abort(); /* lua_error() never returns, but isn't declared so */
}

int tm_lua_check(TmLuaScope *scope, trigmap_status status) {
    if (status != TRIGMAP_OK) /* copied first, since a finalizer could replace the world's message */
        tm_lua_fail(scope, "%s", lua_pushstring(scope->L, trigmap_world_error(scope->world)));
    return 0;
}

static void release(TmLuaObject *object) {
    if (object->map)
        object->class->release(object);
    *object = (TmLuaObject){.class = object->class};
}

static int run_method(lua_State *L) {
    TmLuaScope *scope = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return scope->method->function(scope);
}

static void enter_object(TmLuaScope *scope, const TmLuaClass *class) {
    TmLuaObject *object = tm_lua_object(scope->L, class);
    if (!object)
        object = luaL_checkudata(scope->L, 1, class->name);
    if (!object->map)
        luaL_error(scope->L, "%s: the %s is closed", scope->name, class->name);
    scope->object = object;
    scope->map = object->map;
    scope->world = object->world;
    scope->outer = object->scope;
}

int tm_lua_call_method(lua_State *L) {
    const TmLuaMethod *method = lua_touserdata(L, lua_upvalueindex(TM_LUA_METHOD_UPVALUE));
    const TmLuaClass *class = lua_touserdata(L, lua_upvalueindex(TM_LUA_CLASS_UPVALUE));
    TmLuaScope scope = {.L = L, .method = method, .name = method->name};
    int count = lua_gettop(L);
    if (class)
        enter_object(&scope, class);

    /* The first argument stays below the call too, so that its object outlasts the method. */
    if (count > 0)
        lua_pushvalue(L, 1);
    else
        lua_pushnil(L);
    lua_pushcfunction(L, run_method);
    lua_rotate(L, 1, 2);
    lua_pushlightuserdata(L, &scope);

    TmLuaObject *object = scope.object;
    if (object)
        object->scope = &scope;
    int status = lua_pcall(L, count + 1, LUA_MULTRET, 0);
    tm_lua_end_scope(&scope);
    if (object) {
        object->scope = scope.outer;
        if (scope.outer && (status != LUA_OK || scope.inner_failed))
            scope.outer->inner_failed = true;
        if (object->finalized && !object->scope)
            release(object);
    }
    return status == LUA_OK ? lua_gettop(L) - 1 : lua_error(L);
}

void tm_lua_add_methods(lua_State *L, const TmLuaClass *class, const TmLuaMethod *methods) {
    for (const TmLuaMethod *method = methods; method->name; method++) {
        lua_pushlightuserdata(L, (void *)method);
        lua_pushlightuserdata(L, (void *)class);
        lua_pushliteral(L, "x");
        lua_pushliteral(L, "y");
        lua_pushliteral(L, "z");
        lua_pushcclosure(L, class == &tm_lua_world_class ? tm_lua_quick_form(method->name) : tm_lua_call_method,
                         TM_LUA_Z_UPVALUE);
        lua_setfield(L, -2, method->name);
    }
}

static TmLuaObject *object_of_class(lua_State *L) {
    const TmLuaClass *class = lua_touserdata(L, lua_upvalueindex(1));
    return luaL_checkudata(L, 1, class->name);
}

static int close_object(lua_State *L) {
    TmLuaObject *object = object_of_class(L);
    if (object->scope)
        return luaL_error(L, "close: the %s is still inside '%s'", object->class->name, object->scope->name);
    release(object);
    for (int slot = 1; slot <= TM_LUA_USER_VALUES; slot++) {
        lua_pushnil(L);
        lua_setiuservalue(L, 1, slot);
    }
    return 0;
}

/* An object in use gets here only if another finalizer has brought it back to life. */
static int finalize_object(lua_State *L) {
    TmLuaObject *object = object_of_class(L);
    if (object->scope)
        object->finalized = true;
    else
        release(object);
    return 0;
}

static int describe_object(lua_State *L) {
    const TmLuaObject *object = object_of_class(L);
    lua_pushstring(L, object->map ? trigmap_map_name(object->map) : "closed");
    lua_pushfstring(L, "%s (%s): %p", object->class->name, lua_tostring(L, -1), (const void *)object);
    return 1;
}

static void add_closures(lua_State *L, const TmLuaClass *class, const luaL_Reg *functions) {
    lua_pushlightuserdata(L, (void *)class);
    luaL_setfuncs(L, functions, 1);
}

void tm_lua_add_class(lua_State *L, const TmLuaClass *class) {
    static const luaL_Reg metamethods[] = {
        {"__close", close_object}, {"__gc", finalize_object}, {"__tostring", describe_object}, {NULL, NULL}};
    static const luaL_Reg common[] = {{"close", close_object}, {NULL, NULL}};
    luaL_newmetatable(L, class->name);
    add_closures(L, class, metamethods);
    lua_newtable(L);
    add_closures(L, class, common);
    for (const TmLuaMethod *const *methods = class->methods; *methods; methods++)
        tm_lua_add_methods(L, class, *methods);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);
}

TmLuaObject *tm_lua_new_object(lua_State *L, const TmLuaClass *class) {
    TmLuaObject *object = lua_newuserdatauv(L, sizeof *object, TM_LUA_USER_VALUES);
    *object = (TmLuaObject){.class = class};
    luaL_setmetatable(L, class->name);
    return object;
}
