-- Recording and replay.
local trigmap = require "trigmap"
local kit = require "kit"
local test, same, fails = kit.test, kit.same, kit.fails

local function collect(list)
  return function(item) list[#list + 1] = item end
end

local function tracer(lines)
  return function(_, line) lines[#lines + 1] = ("%d %s %s"):format(line.time, line.kind, line.text) end
end

local function play_out(replay)
  local state, report
  repeat
    state, report = replay:replay_step()
  until state ~= "going"
  return state, report
end

test("the example game replays to the same trace", function()
  local pieces, played, replayed = {}, {}, {}
  local methods = getmetatable(kit.host("")).__index
  local new_world = methods.new_world
  methods.new_world = function(host, options)
    options.on_trace = tracer(played)
    local world = assert(new_world(host, options))
    world:start_recording(collect(pieces), { hash_every = 1000 })
    return world
  end
  local crypt = "../../docs/examples/crypt.xml"
  local quiet = setmetatable({ arg = { crypt }, print = function() end }, { __index = _G })
  local ok, problem = pcall(assert(loadfile("../../docs/examples/game.lua", "t", quiet)), crypt)
  methods.new_world = new_world
  assert(ok, problem)
  kit.contains(table.concat(pieces), " action damage ")

  -- The game closes its world without stopping the recording.
  local map = assert(trigmap.load_file(crypt))
  local replay <close> = assert(map:replay("crypt.rec", table.concat(pieces), { on_trace = tracer(replayed) }))
  local state, report = play_out(replay)
  same({ state, report.rule, replay:game_over() }, { "truncated", "truncated-recording", true, "party" })
  same(replayed, played)
end)

test("a replay on an edited map names where it diverges", function()
  local pieces = {}
  local world <close> = assert(kit.host(kit.on("<after delay='2s'/>", "<log text='one'/>")):new_world())
  world:start_recording(collect(pieces), { hash_every = false })
  assert(world:is_recording())
  world:advance(3000)
  world:stop_recording()
  kit.heard("one")
  local bytes = table.concat(pieces)
  local again <close> = assert(world:map():replay("a.rec", bytes))
  same({ again:replay_next(), again:replay_checks_hashes() }, { 3000, true })
  same({ play_out(again) }, { "finished" })
  assert(again:replay_next() == nil and again:memory() > 0)
  kit.contains(select(2, world:map():replay("a.rec", bytes, { limits = { units = 1 } })), "more than 1 units")

  local edited = kit.host(kit.on("<after delay='2s'/>", "<log text='two'/>")):map()
  local replay <close> = assert(edited:replay("a.rec", bytes))
  assert(edited:fingerprint() ~= world:map():fingerprint() and not replay:replay_checks_hashes())
  fails("replay_step", replay.advance, replay, 1)
  fails("replays", replay.set_variable, replay, "gold", 1)
  local state, report = play_out(replay)
  same({ state, report.message }, { "diverged", "the replay leaves the recording at 2.000" })
  kit.contains(select(2, edited:replay("b.rec", "hello")), "b.rec")
  fails("not a replay", world.replay_step, world)
end)

test("on_action hears a replay's actions, and its error leaves the replay on course", function()
  local pieces, actions = {}, {}
  local world <close> = assert(kit.host(kit.on("<after delay='2s'/>", "<log text='a'/><log text='b'/>")):new_world())
  world:start_recording(collect(pieces))
  world:advance(3000)
  world:stop_recording()
  kit.heard("a; b")
  local map, bytes = world:map(), table.concat(pieces)

  local function listen(replayed, ...) actions[#actions + 1] = { replayed:now(), ... } end
  local replay <close> = assert(map:replay("a.rec", bytes, { on_action = listen }))
  same({ play_out(replay) }, { "finished" })
  same(actions, { { 2000, "log", "a" }, { 2000, "log", "b" } })

  local faulty <close> = assert(map:replay("a.rec", bytes, { on_action = function() error("deaf") end }))
  fails("deaf", faulty.replay_step, faulty)
  same({ play_out(faulty) }, { "finished" })
  same(faulty:run_errors(), {})
  fails("on_action", map.replay, map, "a.rec", bytes, { on_action = 1 })
end)

test("a write that fails ends the recording, and is raised after the advance", function()
  local world <close> = assert(kit.host(kit.at_start("<log text='on'/>")):new_world())
  local full = false
  world:start_recording(function() return not full, "the disk is full" end)
  full = true
  fails("the disk is full", world.advance, world, 0)
  kit.heard("on")
  assert(not world:is_recording())
  fails("couldn't be written", world.stop_recording, world)
end)

test("a crashed game is recovered with its blob, its handles and what it was asked since", function()
  local pieces = {}
  local host = kit.host(kit.on("<unit_dies/>", "<log text='pay for {event.unit}'/><log text='paid'/>"))
  local world <close> = kit.start(host)
  world:start_recording(collect(pieces), { blob = "start" })
  local head = #table.concat(pieces)
  local hydra = world:unit_spawned("hydra", "blue", { x = 1, y = 1 })
  world:advance(100)
  world:unit_died(hydra)
  world:checkpoint("a\0b")
  world:advance(200)
  kit.heard("pay for hydra#4; paid")
  local bytes = table.concat(pieces):match('^(.*text="paid".-\n)')

  local recovered <close>, blob, warnings, lost = assert(host:recover("zone.rec", bytes, { data = "mine" }))
  same({ recovered:now(), blob, recovered:data(), recovered:unit_name(hydra) }, { 100, "a\0b", "mine", "hydra#4" })
  same({ #warnings, warnings[1].rule }, { 1, "lost-advances" })
  same(lost, {
    { name = "log", time = 200, returned = true, args = { text = "pay for hydra#4" } },
    { name = "log", time = 200, returned = false, args = { text = "paid" } },
  })
  kit.heard("")
  recovered:advance(200)
  kit.heard("pay for hydra#4; paid")

  same(select(2, host:recover("zone.rec", bytes:sub(1, head))), "start")
  same(host:recover("zone.rec", table.concat(pieces), { latest = true }):now(), 200)
  kit.contains(select(2, host:recover("zone.rec", bytes:sub(1, 100))), "cut off inside its head")
  kit.contains(select(2, host:recover_file("no/such.rec")), "unreadable-file")
  fails("isn't being recorded", recovered.checkpoint, recovered, "")
  fails("blob", world.checkpoint, world, {})
end)

test("a finished game that is advanced to its own time again can be recovered", function()
  local pieces = {}
  local host = kit.host(kit.on("<after delay='1s'/>", "<end_game/>"))
  local world <close> = kit.start(host)
  world:start_recording(collect(pieces))
  world:advance(5000)
  kit.settle(world)
  local recovered <close> = assert(host:recover("a.rec", table.concat(pieces)))
  same({ recovered:now(), (recovered:game_over()) }, { 1000, true })
end)
