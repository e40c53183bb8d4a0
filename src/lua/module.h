/* What the files of the Lua module share. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "trigmap.h"

typedef struct TmLuaScope TmLuaScope;
typedef struct TmLuaObject TmLuaObject;
typedef struct TmLuaShare TmLuaShare;
typedef struct TmLuaBlock TmLuaBlock;

/* A function of the module. Its arguments are on the stack, a method's object first. It may raise Lua errors. */
typedef struct TmLuaMethod {
    const char *name;
    int (*function)(TmLuaScope *scope);
} TmLuaMethod;

typedef struct TmLuaClass {
    const char *name;
    const TmLuaMethod *const *methods; /* lists that end with a NULL name; itself ended by NULL */
    void (*release)(TmLuaObject *object);
} TmLuaClass;

/* The userdata of a map, a host or a world. */
struct TmLuaObject {
    const TmLuaClass *class;
    trigmap_map *map; /* NULL once it is closed */
    trigmap_host *host;
    trigmap_world *world;
    trigmap_replay *replay;    /* that owns the world; or NULL */
    TmLuaShare *share;         /* of a map that other Lua states can adopt */
    TmLuaScope *scope;         /* the innermost of its methods that is running, or NULL */
    const trigmap_call *call;  /* of a world: the request whose callback is running, or NULL */
    const trigmap_info *entry; /* whose parameters that call's arguments are, or NULL */
    bool finalized;            /* the collector came while a method ran, so the last one to return releases it */
    char *late_error;          /* of a world: what on_trace, on_error or on_action raised, to be raised again */
};

/* Callbacks live in user values, not in the registry, so the collector sees cycles through them. */
enum {
    TM_LUA_CALLBACKS = 1,
    TM_LUA_MAP,
    TM_LUA_DATA,
    TM_LUA_ON_TRACE,
    TM_LUA_ON_ERROR,
    TM_LUA_ON_WRITE,
    TM_LUA_ON_ACTION,
    TM_LUA_DEBUG_OPTIONS,
    TM_LUA_USER_VALUES = TM_LUA_DEBUG_OPTIONS
};

/* The keys of a new world's options. */
#define TM_LUA_WORLD_OPTIONS \
    "seed", "data", "limits", "on_error", "on_trace", "host_reports_approaches", "unindexed", "start_time", "utc_offset"

/* One call of a method or a callback, with the memory that is freed when it ends, however it ends. */
struct TmLuaScope {
    lua_State *L;
    const TmLuaMethod *method;
    const char *name;
    TmLuaObject *object;
    TmLuaScope *outer; /* the object's method that was running already */
    trigmap_map *map;
    trigmap_world *world;
    TmLuaBlock *blocks;
    trigmap_diagnostics *diagnostics;
    trigmap_save *save;
    bool inner_failed; /* a method of the object that was called inside this one has raised an error */
};

extern const TmLuaClass tm_lua_map_class, tm_lua_host_class, tm_lua_world_class;
extern const TmLuaMethod tm_lua_loaders[], tm_lua_readers[], tm_lua_facts[], tm_lua_movers[], tm_lua_commands[],
    tm_lua_savers[], tm_lua_travellers[];

/* scope.c */
/* A method's closure has these, the last three being the keys of a point. */
enum { TM_LUA_METHOD_UPVALUE = 1, TM_LUA_CLASS_UPVALUE, TM_LUA_X_UPVALUE, TM_LUA_Y_UPVALUE, TM_LUA_Z_UPVALUE };
/* Does the method of the running closure. */
int tm_lua_call_method(lua_State *L);
/* The object at index 1, or NULL if that is none of this class. */
static inline TmLuaObject *tm_lua_object(lua_State *L, const TmLuaClass *class) {
    TmLuaObject *object = lua_touserdata(L, 1);
    return object && lua_rawlen(L, 1) == sizeof *object && object->class == class ? object : NULL;
}
/* Adds methods to the table on top of the stack. The class is NULL for plain functions. */
void tm_lua_add_methods(lua_State *L, const TmLuaClass *class, const TmLuaMethod *methods);
void tm_lua_add_class(lua_State *L, const TmLuaClass *class);
/* Pushes an object that holds nothing yet, so that no Lua error can come between making a thing and storing it. */
TmLuaObject *tm_lua_new_object(lua_State *L, const TmLuaClass *class);
/* Zeroed memory that lasts as long as the scope. */
void *tm_lua_alloc(TmLuaScope *scope, size_t count, size_t size);
void tm_lua_end_scope(TmLuaScope *scope);
/* Raises an error that names the caller's line and the method. The format is lua_pushfstring()'s. */
_Noreturn void tm_lua_fail(TmLuaScope *scope, const char *format, ...);
/* Raises the world's error unless the status is TRIGMAP_OK. Returns 0, the number of results of most methods. */
int tm_lua_check(TmLuaScope *scope, trigmap_status status);

/* quick.c */
/* What to call for one of a world's methods. */
lua_CFunction tm_lua_quick_form(const char *name);

/* names.c. Each list is indexed by its enumeration, and ended by NULL. */
extern const char *const tm_lua_categories[],
    *const tm_lua_kinds[], *const tm_lua_origins[], *const tm_lua_severities[],
                                                        *const tm_lua_shape_kinds[],
                                                            *const tm_lua_outcomes[],
                                                                *const tm_lua_stop_reasons[],
                                                                    *const tm_lua_trace_kinds[],
                                                                        *const tm_lua_order_modes[],
                                                                            *const tm_lua_stances[];
/* The category that holds the values of a kind from TRIGMAP_PATH to TRIGMAP_BUTTON. */
trigmap_category tm_lua_category_of(trigmap_kind kind);
/* The place of a name in such a list, or -1. */
int tm_lua_find_name(const char *const *names, const char *name);

/* take.c: plain arguments. `what` names the argument in errors. */
_Noreturn void tm_lua_expected(TmLuaScope *scope, int index, const char *what, const char *wanted);
void tm_lua_expect(TmLuaScope *scope, int index, const char *what, int lua_type);
bool tm_lua_take_bool(TmLuaScope *scope, int index, const char *what);
lua_Integer tm_lua_take_integer(TmLuaScope *scope, int index, const char *what);
double tm_lua_take_number(TmLuaScope *scope, int index, const char *what);
/* The text lasts while its Lua string is on the stack. */
const char *tm_lua_take_text(TmLuaScope *scope, int index, const char *what);
/* The text lasts as long as the scope. */
const char *tm_lua_copy_text(TmLuaScope *scope, int index, const char *what);
int tm_lua_take_choice(TmLuaScope *scope, int index, const char *what, const char *const *names);
const trigmap_info *tm_lua_take_info(TmLuaScope *scope, int index, trigmap_category category);
/* The length of a table that has no keys but 1 to that length. */
size_t tm_lua_take_length(TmLuaScope *scope, int index, const char *what);
/* Makes sure of a table of options at the index, with none but the known keys. */
void tm_lua_take_options(TmLuaScope *scope, int index, const char *what, const char *const *known);
/* Reads the `limits` of such a table. */
const trigmap_limits *tm_lua_take_limits(TmLuaScope *scope, int options);

/* take_value.c: the values of a map */
trigmap_point tm_lua_take_point(TmLuaScope *scope, int index, const char *what);
/* The same, or else two or three numbers from the index on. */
trigmap_point tm_lua_take_place(TmLuaScope *scope, int index, const char *what);
trigmap_unit tm_lua_take_unit(TmLuaScope *scope, int index, const char *what);
trigmap_id tm_lua_take_player(TmLuaScope *scope, int index, const char *what);
const trigmap_region *tm_lua_take_region(TmLuaScope *scope, int index, const char *what);
trigmap_value tm_lua_take_value(TmLuaScope *scope, int index, const char *what, const trigmap_type *type);
/* Reads the stack from `first` to its top as arguments for an entry, and stores how many there are. */
const trigmap_value *tm_lua_take_args(TmLuaScope *scope, int first, const trigmap_info *entry, size_t *count);

/* push.c */
/* These set a field of the table on top of the stack. NULL text and unit 0 set nothing. */
void tm_lua_set_text(lua_State *L, const char *key, const char *text);
void tm_lua_set_integer(lua_State *L, const char *key, lua_Integer integer);
void tm_lua_set_bool(lua_State *L, const char *key, bool boolean);
void tm_lua_set_unit(lua_State *L, const char *key, trigmap_unit unit);
void tm_lua_set_place(lua_State *L, const trigmap_place *place);
/* The type may be NULL, except for a value with a preset or a record in it. */
void tm_lua_push_value(TmLuaScope *scope, const trigmap_type *type, trigmap_value value);
/* Pushes x, y and z. Returns 3. */
int tm_lua_push_coordinates(lua_State *L, trigmap_point point);
void tm_lua_push_shapes(lua_State *L, const trigmap_region *region);
void tm_lua_push_diagnostic(lua_State *L, const trigmap_diagnostic *diagnostic);
void tm_lua_push_diagnostics(lua_State *L, const trigmap_diagnostics *list);
/* Pushes nil, then the scope's diagnostics as text and as a list. Returns 3. */
int tm_lua_push_refusal(TmLuaScope *scope);

/* callbacks.c. The context of a request or an order is its trigmap_info, which is also its key among the callbacks. */
void tm_lua_on_request(void *context, const trigmap_call *call);
void tm_lua_on_field(void *context, const trigmap_call *call);
void tm_lua_on_start(void *context, const trigmap_call *call, const trigmap_order *order);
void tm_lua_on_stop(void *context, trigmap_world *world, const trigmap_order *order, trigmap_stop_reason reason);
void tm_lua_on_unpacked_start(void *context, const trigmap_call *call, const trigmap_order *order);
void tm_lua_on_unpacked_stop(void *context, trigmap_world *world, const trigmap_order *order,
                             trigmap_stop_reason reason);
void tm_lua_on_trace(void *context, trigmap_world *world, const trigmap_trace *trace);
void tm_lua_on_error(void *context, trigmap_world *world, const trigmap_diagnostic *error);
void tm_lua_on_action(void *context, const trigmap_call *call);
/* Its context is the world. */
bool tm_lua_on_write(void *context, const void *bytes, size_t size);

/* debug.c */
/* Adds its methods to the world's class. */
void tm_lua_add_debugging(lua_State *L);

/* record.c */
extern const TmLuaMethod tm_lua_recorders[];
int tm_lua_replay(TmLuaScope *scope);

/* recover.c */
int tm_lua_recover(TmLuaScope *scope);
int tm_lua_recover_file(TmLuaScope *scope);

/* share.c */
int tm_lua_share(TmLuaScope *scope);
int tm_lua_adopt(TmLuaScope *scope);
void tm_lua_leave_share(TmLuaShare *share);

/* map.c, host.c and world.c */
int tm_lua_contains(TmLuaScope *scope);
int tm_lua_map_of(TmLuaScope *scope);
int tm_lua_new_host(TmLuaScope *scope);
/* From the scope's save, if it has one. */
int tm_lua_new_world(TmLuaScope *scope);
/* Pushes the object for a world of the scope's host, and returns its options, which are read at index 2. */
trigmap_world_options tm_lua_prepare_world(TmLuaScope *scope);
/* Reads one of those options. */
bool tm_lua_take_flag(TmLuaScope *scope, const char *key);
/* Reads the options at index 2 for the world on top of the stack. */
trigmap_world_options tm_lua_take_world_options(TmLuaScope *scope);
/* Moves one of them that is a function into a user value of that world. False if there is none. */
bool tm_lua_keep_function(TmLuaScope *scope, const char *key, int slot);
/* These stand before and after a call that may call back. */
void tm_lua_begin_callbacks(TmLuaScope *scope);
void tm_lua_raise_late_error(TmLuaScope *scope);

/* saves.c */
int tm_lua_restore(TmLuaScope *scope);
int tm_lua_restore_file(TmLuaScope *scope);

TRIGMAP_API int luaopen_trigmap(lua_State *L);
