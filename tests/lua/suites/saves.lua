-- Saving, restoring and carrying over.
local kit = require "kit"
local test, same, fails, heard = kit.test, kit.same, kit.fails, kit.heard

local waiter = kit.at_start("<set variable='gold' to='7'/><wait for='2s'/><log text='{gold}'/>")

test("a world goes on from a string or a file, with its blob", function()
  local world <close> = kit.start(kit.host(waiter))
  world:advance(1000)
  local copy <close>, blob, dropped = kit.host(waiter):restore(world:save("a\0b"), { data = 5 })
  same({ blob, dropped, copy:now(), copy:data(), copy:hash() }, { "a\0b", {}, 1000, 5, world:hash() })
  local path = os.tmpname()
  assert(copy:save_file(path))
  local again <close>, empty = kit.host(waiter):restore_file(path)
  os.remove(path)
  same(empty, "")
  again:advance(2000)
  heard("7")
  assert(again:hash() ~= world:hash())
end)

test("a bad save is refused with its cause", function()
  local host = kit.host(waiter)
  local world <close> = kit.start(host)
  local none, problem, list = host:restore(world:save():sub(1, -5))
  same({ none, list[1].rule }, { nil, "save-truncated" })
  kit.contains(problem, "truncated")
  kit.contains(select(2, host:restore_file("missing.save")), "missing.save")
  kit.contains(select(2, world:save_file("missing/folder.save")), "can't write")
  fails("blob", world.save, world, {})
  fails("carry_over", host.new_world, host, { carry_over = true })
end)

test("so is one with an event in its inbox that the vocabulary has lost", function()
  local function host_with(event)
    local function read(path)
      return path:find("game") and ("<vocabulary format='1'><event name='%s'/></vocabulary>"):format(event)
        or "<map format='1'><use vocabulary='game.xml'/></map>"
    end
    return assert(require("trigmap").load_file("m.xml", { read = read })):new_host()
  end
  local world <close> = host_with("dawn"):new_world()
  world:raise("dawn")
  local none, _, list = host_with("dusk"):restore(world:save())
  same({ none, list[1].rule, #list }, { nil, "map-changed", 1 })
end)

test("an edited map needs carry_over", function()
  local world <close> = kit.start(kit.host("<variable name='old' type='int'/>" .. waiter))
  local spawned = world:unit_spawned("hydra", "blue", { x = 1, y = 1 })
  kit.settle(world)
  local edited = kit.host("<unit name='cat' type='marine' owner='red' at='gate'/>" .. waiter)
  kit.contains(select(2, edited:restore(world:save())), "edited")
  local carried <close>, _, dropped = edited:restore(world:save(), { carry_over = true })
  same({ #dropped, dropped[1].message }, { 1, "dropped the variable 'old'" })
  carried:advance(2000)
  heard("7")
  same({ carried:unit_name(carried:unit_carried(spawned)), carried:unit_name(spawned) }, { "hydra#4", "cat" })
end)
