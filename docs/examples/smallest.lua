-- The smallest host in Lua: plays a map until nothing is left to happen, and prints its log.
local trigmap = require "trigmap"

local map = assert(trigmap.load_file(arg[1] or "hello.xml"))
local host = map:new_host()
host:bind("log", function(_, text) print(text) end)

local world <close> = assert(host:new_world())
while world:next_due() do
  world:advance(world:next_due())
end
io.stderr:write((select(2, world:run_errors())))
