-- A host on LuaJIT's FFI, with no module: a coin is found in each tick, and the map logs now and then.
local ffi = require "ffi"

-- What it uses of trigmap.h. A value's union is as large as its largest member, the point.
ffi.cdef [[
typedef struct trigmap_map trigmap_map;
typedef struct trigmap_host trigmap_host;
typedef struct trigmap_world trigmap_world;
typedef struct trigmap_diagnostics trigmap_diagnostics;
typedef struct { int kind; union { int64_t integer; const char *text; double point[3]; } as; } trigmap_value;
typedef struct { trigmap_world *world; uint32_t id; const char *name; const trigmap_value *args; } trigmap_call;
enum { TRIGMAP_OK = 0, TRIGMAP_EVENTS = 14 };

trigmap_map *trigmap_load_file(const char *path, const void *options, trigmap_diagnostics **errors);
uint32_t trigmap_map_find(const trigmap_map *map, int category, const char *name);
trigmap_host *trigmap_host_new(trigmap_map *map);
int trigmap_bind(trigmap_host *host, const char *name, void (*callback)(void *, const trigmap_call *), void *context);
trigmap_world *trigmap_world_new(trigmap_host *host, const void *options, trigmap_diagnostics **errors);
trigmap_value trigmap_int_value(int64_t integer);
int trigmap_raise(trigmap_world *world, uint32_t event, const trigmap_value *args, size_t count);
int trigmap_advance(trigmap_world *world, int64_t time);
const char *trigmap_world_error(const trigmap_world *world);
const char *trigmap_diagnostics_text(const trigmap_diagnostics *list);
void trigmap_map_free(trigmap_map *map);
void trigmap_host_free(trigmap_host *host);
void trigmap_world_free(trigmap_world *world);
]]
local C = ffi.load("trigmap")

local errors = ffi.new("trigmap_diagnostics *[1]")
local function made(object, free)
  if object == nil then error(ffi.string(C.trigmap_diagnostics_text(errors[0])), 0) end
  return ffi.gc(object, free)
end

local map = made(C.trigmap_load_file(arg[1] or "ffi.xml", nil, errors), C.trigmap_map_free)
local host = made(C.trigmap_host_new(map), C.trigmap_host_free)
-- A callback must return: use pcall in one that may raise an error.
C.trigmap_bind(host, "log", function(_, call) print(ffi.string(call.args[0].as.text)) end, nil)
local world = made(C.trigmap_world_new(host, nil, errors), C.trigmap_world_free)

local function check(status)
  if status ~= C.TRIGMAP_OK then error(ffi.string(C.trigmap_world_error(world)), 2) end
end

-- Compiled code may not call C that calls back into Lua: LuaJIT would stop with "bad callback" once the loop is hot.
local function advance(time)
  check(C.trigmap_advance(world, time))
end
jit.off(advance)

local coin_found = C.trigmap_map_find(map, C.TRIGMAP_EVENTS, "coin_found")
local worth = ffi.new("trigmap_value[1]", C.trigmap_int_value(5))
for tick = 1, 6000 do
  check(C.trigmap_raise(world, coin_found, worth, 1))
  advance(tick * 10)
end
