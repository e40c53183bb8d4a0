-- Requests reach Lua, and nothing that Lua does in a callback harms the engine.
local kit = require "kit"
local test, same, fails, heard, at_start = kit.test, kit.same, kit.fails, kit.heard, kit.at_start

local ASK = at_start("<log text='{threat(ann)}'/>") .. at_start("<log text='next'/>")

test("a request brings the world and its arguments", function()
  local host, got = kit.host(at_start("<reward prizes='[prize(item: 1, amount: 2)]'/><set variable='bob.mana' to='3'/>"
    .. "<set variable='red.score' to='4'/><log text='{bob.mana}'/>")), {}
  local function keep(...) got[#got + 1] = { ... } end
  host:bind("reward", keep):bind_field("mana", keep):bind_player_field("score", keep)
  local world <close> = kit.start(host)
  same(got, { { world, { { item = 1, amount = 2 } }, "cleave" }, { world, 2, 3 }, { world, "red", 4 } })
  heard("25")
end)

test("no result is the vocabulary's value, and nil is none", function()
  local host = kit.host(at_start("<log text='{threat(ann)} {title()} {rival()} {rival()}'/>"))
  local rivals = { "hiss" }
  host:bind("threat", function() end):bind("title", function() return ("d"):rep(3) end)
  host:bind("rival", function() return table.remove(rivals) end)
  kit.start(host):close()
  heard("-1 ddd hiss none")
end)

test("create_unit moves a unit with a point, and refuses it with false", function()
  local host = kit.host(""):bind("create_unit", function(world, unit, type, owner, at)
    kit.hear(("%s %s %s %g"):format(world:unit_name(unit), type, owner, at.y))
    return ({ { 7, 8 }, false, true })[unit]
  end)
  local world <close> = kit.start(host)
  heard("ann marine red 0; bob marine red 40; hiss hydra blue 0")
  same({ world:units(), world:get_field("ann", "position").y }, { { 1, 3 }, 8 })
end)

test("an unbound entry refuses the world, and a wrong binding is an error", function()
  local host = kit.host(ASK):bind("threat", print):bind("threat", nil)
  local world, text, errors = host:new_world()
  same({ world, #errors }, { nil, 1 })
  kit.contains(text, "threat")
  fails("treat", host.bind, host, "treat", print)
  fails("function expected, got string", host.bind, host, "threat", "print")
  fails("isn't one of seed", host.new_world, host, { sead = 1 })
  assert(host:bind("threat", print):new_world())
  fails("bind: ", host.bind, host, "kill", print)
end)

local function overflow()
  return 1 + overflow()
end

for _, case in ipairs {
  { "an error", function() error("boom") end, "boom" },
  { "an error object", function() error(setmetatable({}, { __tostring = function() return "told" end })) end, "told" },
  { "an error that can't be printed", function() error(setmetatable({}, { __tostring = error })) end, "" },
  { "an error that isn't UTF-8", function() error("caf\xe9!") end, "caf" },
  { "a yield", function() coroutine.yield() end, "yield" },
  { "a stack overflow", overflow, "stack overflow" },
  { "a result of the wrong type", function() return "high" end, "number expected, got string" },
  { "advancing", function(world) world:advance(5) end, "still inside 'advance'" },
  { "closing", function(world) world:close() end, "still inside 'advance'" },
  { "closing by scope", function(world) local _ <close> = world end, "still inside 'advance'" },
} do
  test(case[1] .. " in a callback is a run error", function()
    local world <close> = coroutine.wrap(kit.start)(kit.host(ASK):bind("threat", case[2]))
    heard("next")
    kit.contains(kit.only_error(world), case[3])
    world:advance(10)
  end)
end

test("an error in an order's start or stop is a run error", function()
  local host = kit.host(kit.witness):bind_order("work", function(_, _, job) assert(job ~= 1, "no tools") end,
    function() error("stuck") end)
  local world <close> = kit.start(host)
  world:give_orders("ann", { { "work", job = 1 } })
  world:give_orders("ann", { { "work", job = 2 } })
  world:give_orders("ann", {})
  kit.settle(world)
  heard("work starts; work failed; idle ann; work starts; work cancelled")
  local errors = world:run_errors()
  kit.contains(errors[1].message, "no tools")
  kit.contains(errors[2].message, "stuck")
end)

test("callbacks run on whichever coroutine called the world", function()
  local threads = {}
  local function note() threads[#threads + 1] = coroutine.running() end
  local host = kit.host(kit.on("<every period='1s'/>", "<yell unit='ann' text=''/>")):bind_order("work", note)
  local inner = coroutine.create(function(world) world:give_orders("ann", { { "work", job = 1 } }) end)
  host:bind("yell", function(world)
    note()
    coroutine.resume(inner, world)
  end)
  local world <close> = coroutine.wrap(kit.start)(host)
  collectgarbage()
  local outer = coroutine.create(world.advance)
  assert(coroutine.resume(outer, world, 1000))
  world:advance(2000)
  same(threads, { outer, inner, (coroutine.running()) })
end)

test("a callback may advance another world", function()
  local other <close> = assert(kit.host(at_start("<log text='other'/>")):new_world())
  kit.start(kit.host(ASK):bind("threat", function() return other:advance(0) or 3 end)):close()
  heard("other; 3; next")
end)

test("on_error and on_trace get tables", function()
  local faults, kinds = {}, {}
  local host = kit.host("<trigger name='t'><events><chat/></events>"
    .. "<actions><log text='{1 % (gold - 5)}'/></actions></trigger>")
  local world <close> = kit.start(host, { on_error = function(_, fault) faults[#faults + 1] = fault end })
  world:set_trace(function(_, line) kinds[line.kind] = line end)
  world:raise("chat", "red", "")
  world:advance(7)
  same({ #faults, faults[1].trigger, faults[1].time }, { 1, "t", 7 })
  same({ kinds.start.trigger, kinds.action.line, kinds.error.time, type(kinds.event.text) }, { "t", 1, 7, "string" })
  same({ kinds.event.event, kinds.event.args }, { "chat", { player = "red", text = "" } })
  world:set_trace(nil)
  kinds = {}
  world:raise("chat", "red", "")
  world:advance(8)
  same({ kinds, world:run_errors()[1].count }, { {}, 2 })
end)

test("an error in on_trace is raised after the advance has ended", function()
  local host = kit.host(at_start("<log text='done'/>"))
  local world <close> = assert(host:new_world { on_trace = function() error("bad pen") end })
  fails("bad pen", world.advance, world, 5)
  heard("done")
  world:advance(6)
end)

local BANK = "<use vocabulary='bank.xml'/>"

test("an action answers by returning, and fails with nil and a reason, or with false", function()
  local host = kit.host(BANK .. at_start("<for name='n' from='1' to='3'><withdraw amount='n' into='gold'>"
    .. "<on_failure><log text='poor'/></on_failure></withdraw><log text='{gold}'/></for>"
    .. "<try_spell unit='ann'><on_failure><log text='fizzles'/></on_failure></try_spell>"))
  local results = { { 100, n = 1 }, { nil, "no gold", n = 2 }, { n = 0 } }
  host:bind("withdraw", function(_, amount) return table.unpack(results[amount], 1, results[amount].n) end)
  host:bind("try_spell", function() return false end)
  kit.start(host):close()
  heard("100; poor; 100; 7; fizzles")
end)

test("a callback asks for its arguments in another language", function()
  local host, got = kit.host("<text name='halt'><in lang='en'>Stop</in><in lang='de'>Halt</in></text>"
    .. at_start("<yell unit='ann' text='{halt}!'/>")), nil
  host:bind("yell", function(world, _, text) got = { text, world:args_in("de") } end)
  local world <close> = kit.start(host)
  same(got, { "Stop!", 1, "Halt!" })
  fails("only inside", world.args_in, world, "de")
end)

test("a deferred action is answered by its ticket, whatever its callback returns", function()
  local host = kit.host(BANK .. at_start("<withdraw amount='1' into='gold'/><log text='{gold}'/>"
    .. "<withdraw amount='2'><on_failure><log text='poor'/></on_failure></withdraw>"))
  local ticket, id, early_id
  host:bind("withdraw", function(world)
    early_id = world:request_id()
    ticket, id = world:defer()
    return ticket
  end)
  local world <close> = kit.start(host)
  heard("")
  same({ world:awaited_action(ticket), id }, { "withdraw", early_id })
  fails("only inside", world.defer, world)
  world:answer(ticket, 90)
  world:advance(0)
  world:refuse(ticket)
  world:advance(0)
  heard("90; poor")
  same(world:awaited_action(ticket), nil)
end)

test("a changed function is asked again", function()
  local casting = false
  local host = kit.host(BANK .. "<trigger><events><becomes_true that='is_casting(ann)'/></events>"
    .. "<actions><log text='casts'/></actions></trigger>"):bind("is_casting", function() return casting end)
  local world <close> = kit.start(host)
  casting = true
  world:function_changed("is_casting", "bob")
  world:function_changed("is_casting", "red")
  world:advance(0)
  heard("")
  world:function_changed("is_casting", "ann")
  world:advance(0)
  heard("casts")
end)
