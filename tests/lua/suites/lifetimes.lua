-- Closing and collecting maps, hosts and worlds.
local kit = require "kit"
local test, same, fails, heard = kit.test, kit.same, kit.fails, kit.heard

local TICK = kit.on("<every period='1s'/>", "<log text='tick'/>")

test("a closed object refuses its methods, and may be closed again", function()
  local host = kit.host("")
  local map, world = host:map(), kit.start(host)
  kit.contains(tostring(world), "trigmap.world (test)")
  for object, method in pairs { [map] = "name", [host] = "new_world", [world] = "now" } do
    do
      local _ <close> = object
    end
    fails("is closed", object[method], object)
    kit.contains(tostring(object), "closed")
    object:close()
  end
  fails("trigmap.world expected, got trigmap.map", world.now, map)
  fails("trigmap.world expected, got no value", world.now)
end)

test("a world outlives its host and its map", function()
  local host = kit.host(TICK)
  local world <close> = kit.start(host)
  host:map():close()
  host:close()
  collectgarbage()
  world:advance(1000)
  heard("tick")
  same(world:map():name(), "test")
end)

test("a cycle through callbacks and data is collected", function()
  local weak = setmetatable({}, { __mode = "k" })
  local function make_cycle()
    local host, world = kit.host(""), nil
    local function hold() return host, world end
    host:bind("kill", hold):bind_order("move", hold, hold)
    world = kit.start(host, { on_error = hold, on_trace = hold, data = hold })
    weak[host], weak[world], weak[host:map()] = true, true, true
  end
  make_cycle()
  collectgarbage()
  collectgarbage()
  same(next(weak), nil)
end)

test("a world that nothing else refers to lasts through its own advance", function()
  local host = kit.host(TICK):bind("log", function(world, text) -- luacheck: ignore
    world = nil -- luacheck: ignore
    collectgarbage()
    kit.hear(text)
  end)
  host:new_world():advance(2000)
  heard("tick; tick")
end)

test("a finalizer that comes during a callback waits for the advance", function()
  local world = kit.start(kit.host(TICK):bind("log", function(self)
    getmetatable(self).__gc(self)
    kit.hear(self:get_variable("gold"))
  end))
  world:advance(2000)
  heard("5; 5")
  fails("is closed", world.now, world)
end)

test("a metamethod of an argument can't pull the world away", function()
  local world <close> = kit.start(kit.host(""))
  for _, meddle in ipairs { world.close, world.advance } do
    local point = setmetatable({}, { __index = function() meddle(world, 5) end })
    fails("still inside 'unit_moved'", world.unit_moved, world, "ann", point)
  end
  same(world:now(), 0)
end)
