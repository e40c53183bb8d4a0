/* trigmap.load_file() and trigmap.load_string(), with their options and the reader written in Lua. */
#include "lua/module.h"

typedef struct Reader {
    TmLuaScope *scope;
    int function; /* its index on the stack */
    bool raised;  /* its error is on top of the stack */
    const char *path;
    trigmap_file *file;
    bool found;
} Reader;

static int call_reader(lua_State *L) {
    Reader *reader = lua_touserdata(L, 1);
    lua_pushstring(L, reader->path);
    lua_call(L, 1, 1);
    if (!lua_toboolean(L, -1))
        return 0;
    tm_lua_expect(reader->scope, -1, "the reader's result", LUA_TSTRING);
    size_t size = 0;
    const char *bytes = lua_tolstring(L, -1, &size);
    reader->found = true;
    (void)trigmap_file_write(reader->file, bytes, size); /* the loader itself reports a file that is too large */
    return 0;
}

/* Nothing here can raise an error, which would unwind through the loader. */
static bool read_file(void *context, const char *path, trigmap_file *file) {
    Reader *reader = context;
    lua_State *L = reader->scope->L;
    if (reader->raised)
        return false;
    reader->path = path;
    reader->file = file;
    reader->found = false;
    lua_pushcfunction(L, call_reader);
    lua_pushlightuserdata(L, reader);
    lua_pushvalue(L, reader->function);
    reader->raised = lua_pcall(L, 2, 0, 0) != LUA_OK;
    return reader->found;
}

static const char *const *take_folders(TmLuaScope *scope, int options, const char *key) {
    lua_State *L = scope->L;
    const char **folders = NULL;
    if (lua_getfield(L, options, key) != LUA_TNIL) {
        size_t count = tm_lua_take_length(scope, -1, key);
        folders = (const char **)tm_lua_alloc(scope, count + 1, sizeof *folders);
        for (size_t i = 0; i < count; i++) {
            lua_rawgeti(L, -1, (lua_Integer)i + 1);
            folders[i] = tm_lua_copy_text(scope, -1, key);
            lua_pop(L, 1);
        }
    }
    lua_pop(L, 1);
    return folders;
}

static trigmap_load_options take_load_options(TmLuaScope *scope, int index, Reader *reader) {
    static const char *const known[] = {"read", "allowed_folders", "library_folders", "limits", "unoptimised", NULL};
    lua_State *L = scope->L;
    tm_lua_take_options(scope, index, "options", known);
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.allowed_folders = take_folders(scope, index, "allowed_folders");
    options.library_folders = take_folders(scope, index, "library_folders");
    options.limits = tm_lua_take_limits(scope, index);
    if (lua_getfield(L, index, "unoptimised") != LUA_TNIL)
        options.unoptimised = tm_lua_take_bool(scope, -1, "unoptimised");
    if (lua_getfield(L, index, "read") != LUA_TNIL) {
        tm_lua_expect(scope, -1, "read", LUA_TFUNCTION);
        reader->function = lua_gettop(L);
        options.read = read_file;
        options.read_context = reader;
    }
    return options;
}

/* The bytes are NULL to read the main file too. */
static int load_map(TmLuaScope *scope, const char *bytes, size_t size, int options_index) {
    const char *path = tm_lua_take_text(scope, 1, "path");
    Reader reader = {.scope = scope};
    trigmap_load_options options = take_load_options(scope, options_index, &reader);
    TmLuaObject *object = tm_lua_new_object(scope->L, &tm_lua_map_class);
    object->map = bytes ? trigmap_load_memory(path, bytes, size, &options, &scope->diagnostics)
                        : trigmap_load_file(path, &options, &scope->diagnostics);
    if (reader.raised)
        return lua_error(scope->L);
    return object->map ? 1 : tm_lua_push_refusal(scope);
}

static int load_file(TmLuaScope *scope) {
    return load_map(scope, NULL, 0, 2);
}

static int load_string(TmLuaScope *scope) {
    tm_lua_expect(scope, 2, "text", LUA_TSTRING);
    size_t size = 0;
    const char *bytes = lua_tolstring(scope->L, 2, &size);
    return load_map(scope, bytes, size, 3);
}

const TmLuaMethod tm_lua_loaders[] = {
    {"load_file", load_file},
    {"load_string", load_string},
    {"adopt", tm_lua_adopt},
    {NULL, NULL},
};
