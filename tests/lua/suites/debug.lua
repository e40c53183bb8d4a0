-- A world's debugger. tests/debug has sessions of the protocol with a game in Lua.
local kit = require "kit"
local test, same, fails, contains = kit.test, kit.same, kit.fails, kit.contains

local MAP = [[<variable name='keys' type='int' value='1'/>
  <trigger name='door'>
    <events><chat/></events><conditions><check that='keys gt 1'/></conditions>
    <actions><wait for='2s'/><log text='{event.text}'/></actions>
  </trigger>]]

local function frame(command)
  local body = ('{"seq":1,"type":"request","command":"%s"}'):format(command)
  return ("Content-Length: %d\r\n\r\n%s"):format(#body, body)
end

test("a debugger answers questions once it is started", function()
  local world <close> = kit.start(kit.host(MAP))
  fails("has no debugger", world.debug_evaluate, world, "keys")
  world:debug_start()
  same(world:debug_evaluate("keys + 1"), { name = "keys + 1", text = "2", type = "int", value = 2, items = {} })
  contains(select(2, world:debug_evaluate("kyes")), "'keys'")
  world:add_player("eve")
  world:debug_follow("door")
  world:raise("chat", "eve", "one")
  world:set_variable("keys", 2)
  world:raise("chat", "eve", "two")
  world:advance(100)
  contains(world:debug_why("door"), "is false (keys is 1)")
  local run = world:debug_waits().items[1]
  same({ run.name, run.items.text.value }, { "door", "two" })
  same(world:debug_state("eve").items.present.value, false)
  same(world:debug_state(1).items.owner.value, "red")
  same(world:debug_state().items.keys.value, 2)
  same(world:debug_evaluate("eve").value, "eve")
end)

test("a debugger moves to a reloaded world, and an error of its callback comes after the call", function()
  local host = kit.host(MAP)
  local old <close> = kit.start(host)
  old:debug_start { send = function() error("the line is dead") end }
  old:debug_follow("door")
  local world <close> = assert(host:restore(old:save()))
  world:debug_take_over(old)
  fails("has no debugger", old.debug_why, old, "door")
  contains(world:debug_why("door"), "events 0")
  fails("the line is dead", world.debug_receive, world, frame("initialize"))
  world:debug_disconnect()
  same(world:debug_receive("GET / HTTP/1.1\r\n\r\n"), false)
end)
