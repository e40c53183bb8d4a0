-- Players that travel between worlds or are removed, and banks.
local kit = require "kit"
local test, same, fails, heard, contains = kit.test, kit.same, kit.fails, kit.heard, kit.contains

local HOUR, DAY = 3600000, 86400000
local MONDAY = 20003 * DAY -- 7 October 2024, at midnight UTC

local function quest(parts)
  return "<objective name='hunt'/><property name='fame' of='player' type='int'/>"
    .. "<behavior name='quest' of='player'><variable name='kills' type='int'/>" .. parts .. "</behavior>"
end

local HUNT = quest(kit.on("<behavior_starts/>", "<add_objective objective='hunt' text='Hunt' to='self'/>"
    .. "<wait for='10s'/><log text='{self} has {kills}'/>")
  .. kit.on("<chat player='self'/>", "<increase variable='kills'/><increase variable='self.fame' by='10'/>"
    .. "<show_progress objective='hunt' done='kills' total='3' to='self'/>"))

local function with_player(declarations, options)
  local world = kit.start(kit.host(declarations), options)
  world:add_player("eve")
  world:player_joined("eve")
  world:attach("eve", "quest")
  kit.settle(world)
  return world
end

local function messages(diagnostics)
  local texts = {}
  for i, diagnostic in ipairs(diagnostics) do
    texts[i] = diagnostic.message
  end
  return table.concat(texts, "; ")
end

test("a player takes its fields, objectives and waiting runs to another map, less the time away", function()
  local from <close> = with_player(HUNT)
  from:advance(2000)
  from:raise("chat", "eve", "hit") -- still in the inbox
  local bytes = from:export_player("eve", { blob = "bag" })
  local to <close> = kit.start(kit.host("<player name='green'/><objective name='other'/>" .. HUNT))
  to:advance(500)
  same({ to:import_player(bytes, { elapsed = 3000 }) }, { "eve", {}, {}, "bag" })
  same({ to:get_player_field("eve", "fame"), to:get_player_field("eve", "present") }, { 10, false })
  same(to:player_objective("eve", "hunt"), { status = "active", text = "Hunt", done = 1, total = 3 })
  same(to:next_due(), 5500)
  to:raise("chat", "eve", "hit")
  kit.settle(to)
  to:advance(5500)
  heard("eve has 2")
end)

test("what fell due on the way happens once, in its order, just after the arrival", function()
  local map = quest(kit.on("<every period='7s'/>", "<log text='tick'/>") .. kit.on("<after delay='5s'/>",
    "<log text='late'/>") .. kit.on("<daily at='05:00'/>", "<log text='reset'/>"))
  local from <close> = assert(kit.host(map):new_world { start_time = MONDAY })
  from:add_player("eve")
  from:attach("eve", "quest")
  from:advance(MONDAY)
  local bytes = from:export_player("eve")
  local later = MONDAY + 3 * DAY + HOUR
  local to <close> = assert(kit.host(map):new_world { start_time = later })
  assert(to:import_player(bytes))
  heard("")
  to:advance(later + 1)
  heard("late; tick; reset")
  same(to:next_due(), later + 7001)
end)

local function zone_at(map, time)
  local world = assert(kit.host(map):new_world { start_time = time })
  world:advance(time)
  return world
end

test("a world whose clock is behind neither repeats a day nor shortens a wait", function()
  local map = quest(kit.on("<daily at='05:00'/>", "<log text='reset'/><wait for='2h'/><log text='{time_of_day()}'/>"))
  local from <close> = zone_at(map, MONDAY)
  from:add_player("eve")
  from:attach("eve", "quest")
  kit.settle(from)
  from:advance(MONDAY + 6 * HOUR)
  heard("reset")
  local to <close> = zone_at(map, MONDAY)
  assert(to:import_player(from:export_player("eve")))
  to:advance(MONDAY + DAY + 5 * HOUR)
  heard("25200s; reset")
end)

test("a day that is owed survives a second journey in the same instant", function()
  local map = quest(kit.on("<daily at='05:00'/>", "<log text='reset'/>"))
  local from <close> = zone_at(map, MONDAY)
  from:add_player("eve")
  from:attach("eve", "quest")
  local gate <close>, to = zone_at(map, MONDAY + 3 * DAY), zone_at(map, MONDAY + 3 * DAY)
  assert(gate:import_player(from:export_player("eve")))
  assert(to:import_player(gate:export_player("eve")))
  to:advance(MONDAY + 3 * DAY + 1)
  to:close()
  heard("reset")
end)

test("a property travels even if it has its first value", function()
  local function purse(coins) return "<property name='coins' of='player' type='int' value='" .. coins .. "'/>" end
  local from <close>, to = kit.start(kit.host(purse(0))), kit.start(kit.host(purse(100)))
  from:add_player("eve")
  assert(to:import_player(from:export_player("eve")))
  same(to:get_player_field("eve", "coins"), 0)
  to:close()
end)

test("a run that an edit puts in a block with `per` takes its turn", function()
  local function map(open, close)
    return quest(kit.on("<chat player='self'/>", open .. "<log text='{now}'/><wait for='5s'/>" .. close))
  end
  for _, old in ipairs { map("", ""), map("<exclusive name='d'>", "</exclusive>"),
    map("<exclusive name='d' per='red'>", "</exclusive>") } do
    local before <close> = with_player(old)
    before:raise("chat", "eve", "")
    kit.settle(before)
    local host = kit.host(map("<exclusive name='d' per='self'>", "</exclusive>"))
    local after <close> = assert(host:restore(before:save(), { carry_over = true }))
    after:raise("chat", "eve", "")
    kit.settle(after)
    after:advance(5000)
    heard("0s; 5s")
  end
end)

test("a cooldown runs on during the journey", function()
  local map = quest("<trigger cooldown='10s'><events><chat player='self'/></events>"
    .. "<actions><log text='{now}'/></actions></trigger>")
  local from <close> = with_player(map)
  from:advance(60000)
  from:raise("chat", "eve", "")
  local bytes = from:export_player("eve")
  heard("60s")
  local to <close> = kit.start(kit.host(map))
  assert(to:import_player(bytes, { elapsed = 6000 }))
  for time = 3999, 4000 do
    to:raise("chat", "eve", "")
    to:advance(time)
  end
  heard("4s")
end)

test("what the other world lacks is reported, and what it has by name is found", function()
  local refs = "<behavior name='quest' of='player'><param name='pet' type='unit'/><param name='pal' type='player'/>"
    .. "<variable name='boss' type='unit' value='hiss'/><variable name='home' type='player' value='red'/>"
    .. kit.on("<chat player='self'/>", "<log text='{pet} {pal} {boss} {home}'/>") .. "</behavior>"
  local from <close> = kit.start(kit.host(refs .. "<behavior name='extra' of='player'/>"))
  from:add_player("eve")
  from:add_player("max")
  from:attach("eve", "quest", from:unit_spawned("marine", "red", { x = 1, y = 1 }), "max")
  from:attach("eve", "extra")
  from:set_alliance("eve", "red", "ally")
  local to <close> = kit.start(kit.host(refs))
  local _, _, dropped = to:import_player(from:export_player("eve"))
  same(messages(dropped), "dropped a value that was the player 'max', and is now none; "
    .. "dropped a value that was the unit 'marine#4', and is now none; "
    .. "dropped the alliances that were set for the player; dropped the behavior 'extra' on a player")
  to:raise("chat", "eve", "")
  kit.settle(to)
  heard("none none hiss red")
end)

test("a player's units come along with their behaviors and modifiers, and appear", function()
  local map = "<behavior name='quest' of='player'><param name='hero' type='unit'/>"
    .. kit.on("<unit_dies unit='hero'/>", "<log text='{self} mourns'/>") .. "</behavior>"
    .. "<behavior name='hasty'>" .. kit.on("<behavior_starts/>", "<modify field='speed' times='2' for='5s'/>")
    .. kit.on("<unit_approaches unit='hydra' range='5'/>", "<log text='sees {event.unit}'/>") .. "</behavior>"
    .. kit.on("<unit_enters region='yard'/>", "<log text='enters'/>")
  local from <close> = kit.start(kit.host(map))
  from:add_player("eve")
  local hero = from:unit_spawned("marine", "eve", { x = 1, y = 1 }, 77)
  from:attach(hero, "hasty")
  from:attach("eve", "quest", hero)
  from:unit_changed(hero, "life", 12)
  local to <close> = kit.start(kit.host(map))
  local _, units, dropped = to:import_player(from:export_player("eve", { units = true }), { at = { x = 101, y = 101 } })
  heard("enters")
  same({ #units, #dropped, to:unit_id(units[1]) }, { 1, 0, 77 })
  same({ to:get_field(units[1], "life"), to:get_field(units[1], "speed") }, { 12, 4 })
  to:unit_teleported("hiss", { x = 98, y = 101 })
  to:advance(5000)
  same(to:get_field(units[1], "speed"), 2)
  to:unit_died(units[1])
  kit.settle(to)
  heard("sees hiss; eve mourns")
end)

test("a dead unit comes along if the host keeps it, and can be revived", function()
  local from <close> = with_player(quest(""))
  local hero = from:unit_spawned("marine", "eve", { x = 1, y = 1 })
  from:unit_keep(hero)
  from:unit_changed(hero, "mana", 3)
  from:unit_died(hero)
  local to <close> = kit.start(kit.host(quest("")))
  local _, units = to:import_player(from:export_player("eve", { units = true }))
  same(to:unit_alive(units[1]), false)
  to:unit_revived(units[1], { x = 2, y = 2 })
  kit.settle(to)
  same({ to:unit_alive(units[1]), to:get_field(units[1], "mana") }, { true, 3 })
end)

test("a request that awaits its answer is made again with the same id", function()
  local map = "<use vocabulary='bank.xml'/>" .. quest(kit.on("<behavior_starts/>",
    "<withdraw amount='5' into='kills'/><log text='{kills}'/>"))
  local asked = {}
  local function zone()
    return kit.start(kit.host(map):bind("withdraw", function(world) asked[#asked + 1] = { world:defer() } end))
  end
  local from <close>, to = zone(), zone()
  from:add_player("eve")
  from:attach("eve", "quest")
  assert(to:import_player(from:export_player("eve")))
  from:remove_player("eve")
  same({ #asked, asked[1][2] == asked[2][2], from:awaited_action(asked[1][1]) }, { 2, true })
  to:answer(asked[2][1], 9)
  kit.settle(to)
  to:close()
  heard("9")
end)

test("a turn of the player's own comes along, and one that another has there is reported", function()
  local map = quest(kit.on("<chat player='self'/>",
    "<exclusive name='talk' per='self'><log text='{self} {event.text}'/><wait for='5s'/></exclusive>")
    .. kit.on("<behavior_starts/>", "<exclusive name='stage'><wait for='60s'/></exclusive>"))
  local from <close> = with_player(map)
  from:raise("chat", "eve", "one")
  from:raise("chat", "eve", "two")
  local to <close> = kit.start(kit.host(map))
  to:attach("red", "quest")
  local _, _, dropped = to:import_player(from:export_player("eve"))
  heard("eve one")
  same(messages(dropped), "dropped a run's turn at 'stage', which another has here")
  to:advance(4999)
  heard("")
  to:advance(5000)
  heard("eve two")
end)

test("an import that can't be done changes nothing", function()
  local world <close> = with_player(HUNT)
  local bytes, before = world:export_player("eve"), world:hash()
  local function refusal(...) return select(2, world:import_player(...)) end
  contains(refusal(bytes), "'eve' can't come in: it is present already")
  contains(refusal(bytes:sub(1, -9)), "truncated")
  contains(refusal((bytes:gsub("Hunt", "Hint"))), "checksum")
  contains(refusal((bytes:gsub("player 1", "player 2", 1))), "version 2")
  contains(refusal(world:save()), "this holds a whole world, and not a player")
  contains(refusal(bytes, { elapsed = -1 }), "negative")
  contains(select(2, kit.host(HUNT):restore(bytes)), "this holds a player, and not a whole world")
  same(world:hash(), before)
  local small <close> = with_player(HUNT, { limits = { runs = 1 } })
  small:add_player("max")
  small:attach("max", "quest")
  small:remove_player("eve")
  small:attach("max", "quest")
  contains(select(2, small:import_player(bytes)), "too many runs")
  same(small:has_player("eve"), false)
  kit.take_heard()
end)

test("a list that passes the limit only with the players who are there is refused", function()
  local map = "<behavior name='quest' of='player'><variable name='friends' type='player_set' value='players()'/>"
    .. "</behavior>"
  local from <close> = kit.start(kit.host(map))
  local to <close> = kit.start(kit.host(map), { limits = { list_length = 5 } })
  for n = 1, 6 do
    to:add_player("guest " .. n)
    from:add_player("guest " .. n)
    from:player_joined("guest " .. n)
  end
  from:add_player("eve")
  from:attach("eve", "quest")
  contains(select(2, to:import_player(from:export_player("eve"))), "more than 5 elements")
end)

test("a run that would wait for its own turn goes on without it", function()
  local talk = kit.on("<behavior_starts/>",
    "<exclusive name='talk' per='ann'><log text='in'/><wait for='1h'/></exclusive>")
  local from <close> = with_player(quest(talk .. talk))
  heard("in")
  local holds = " (holds 1 1 unit 1)"
  local text = from:export_player("eve"):gsub(holds:gsub("[()]", "%%%0"), ""):gsub(" %(since", holds .. "%0")
  text = text:match("^(.*\n)checksum ")
  local sum = 0xcbf29ce484222325
  for i = 1, #text do
    sum = (sum ~ text:byte(i)) * 0x100000001b3
  end
  local to <close> = kit.start(kit.host(quest(talk .. talk)))
  local _, _, dropped = assert(to:import_player(("%schecksum %016x\n"):format(text, sum)))
  contains(messages(dropped), "goes on without its turn")
  heard("in")
end)

test("a run lets go of its turns in order of their units' creation, wherever a reload has put those", function()
  local function turn(per, inside) return "<exclusive name='t' per='" .. per .. "'>" .. inside .. "</exclusive>" end
  local map = "<behavior name='quest' of='player'><param name='a' type='unit'/><param name='b' type='unit'/>"
    .. kit.on("<behavior_starts/>", turn("b", turn("a", "<wait for='1h'/>"))) .. "</behavior><behavior name='queues'>"
    .. kit.on("<behavior_starts/>", turn("self", "<log text='{self}'/>")) .. "</behavior>"
  local before <close> = kit.start(kit.host(map))
  local a = before:unit_spawned("hydra", "red", { x = 1, y = 1 })
  local b = before:unit_spawned("hydra", "red", { x = 1, y = 1 })
  before:attach("red", "quest", a, b)
  before:attach(b, "queues")
  before:attach(a, "queues")
  kit.settle(before)
  local host = kit.host(map .. "<unit name='cy' type='marine' owner='red' at='gate'/>")
  local after <close> = assert(host:restore(before:save(), { carry_over = true }))
  after:detach("red", "quest")
  kit.settle(after)
  heard("hydra#4; hydra#5")
end)

test("a player of the map takes what comes in place of what it has", function()
  local from <close> = kit.start(kit.host(HUNT .. kit.on("<chat/>", "<end_game winner='red'/>")))
  from:attach("red", "quest")
  from:raise("chat", "red", "")
  local to <close> = kit.start(kit.host(HUNT))
  to:attach("red", "quest")
  same(to:import_player(from:export_player("red")), "red")
  assert(from:game_over())
  to:advance(10000)
  heard("red has 1")
end)

test("a removed player leaves first, and is none to the host afterwards", function()
  local world <close> = with_player(HUNT .. "<variable name='last' type='player'/>"
    .. kit.on("<player_leaves/>", "<set variable='last' to='event.player'/><log text='{last} {status(hunt)}'/>")
    .. kit.on("<chat/>", "<set variable='last.fame' to='5'/><message text='hi' to='last'/>"
      .. "<add_objective objective='hunt' text='' to='last'/><create_unit type='hydra' owner='last' at='gate'/>"
      .. "<log text='{last} {last.fame} {status(hunt)} {count(enemies(red))}'/>"))
  local hero = world:unit_spawned("marine", "eve", { x = 1, y = 1 })
  world:remove_player("eve")
  heard("eve active")
  same({ world:has_player("eve"), world:unit_alive(hero), world:players(), world:get_variable("last") },
    { false, false, { "red", "blue" } })
  world:add_player("eve")
  local again <close> = assert(kit.host(HUNT):restore(world:save(), { carry_over = true }))
  same(again:players(), { "red", "blue", "eve" })
  world:raise("chat", "red", "")
  world:advance(20000)
  heard("(removed) 0 unknown 1")
  same(#world:units(), 3)
  fails("one of the map's players", world.remove_player, world, "red")
end)

test("accounts that come and go leave the memory and the save flat", function()
  local world <close> = kit.start(kit.host(HUNT))
  local function visit(first, last)
    for n = first, last do
      local name = "account " .. n
      world:add_player(name)
      world:player_joined(name)
      world:attach(name, "quest")
      world:unit_spawned("marine", name, { x = 1, y = 1 })
      world:set_alliance(name, "red", "ally")
      world:remove_player(name)
    end
    return world:memory(), #world:save()
  end
  local memory, save = visit(1, 2000)
  local later_memory, later_save = visit(2001, 20000)
  assert(later_memory < memory + 300000 and later_save < save + 20, later_memory .. " " .. later_save)
end)

test("arrivals and removals are replayed and recovered", function()
  local from <close> = with_player(HUNT)
  from:unit_spawned("marine", "eve", { x = 1, y = 1 })
  local bytes = from:export_player("eve", { units = true })
  local host, pieces = kit.host(HUNT), {}
  local to <close> = assert(host:new_world { start_time = MONDAY })
  to:start_recording(function(piece) pieces[#pieces + 1] = piece end)
  assert(to:import_player(bytes))
  to:remove_player("eve")
  local _, units = to:import_player(bytes, { elapsed = 1000, at = { x = 5, y = 6 } })
  to:advance(MONDAY + 9000)
  heard("eve has 0")
  to:stop_recording()
  local again <close> = assert(host:recover("zone.rec", table.concat(pieces)))
  same({ again:hash(), again:now(), again:get_field(units[1], "position").y }, { to:hash(), MONDAY + 9000, 6 })
end)

test("an account that is named like a placed unit gets a player's behavior", function()
  local world <close> = kit.start(kit.host(quest(kit.on("<behavior_starts/>", "<log text='{self.present}'/>"))))
  local traced
  world:set_trace(function(_, line) traced = line.player or traced end)
  world:add_player("ann")
  world:attach("ann", "quest")
  kit.settle(world)
  world:detach("ann", "quest")
  heard("false")
  same(traced, "ann")
end)

test("a bank's variables replace the first values of another map", function()
  local from <close> = kit.start(kit.host("<variable name='wins' type='int' bank='true'/>"
    .. "<variable name='seen' type='text[]' bank='true'/><variable name='lost' type='int' bank='true'/>"
    .. kit.at_start("<set variable='wins' to='3'/><append variable='seen' value='crypt'/>"
      .. "<set variable='gold' to='99'/><end_game/>")))
  local to <close> = assert(kit.host("<variable name='seen' type='text[]' bank='true'/>"
    .. "<variable name='wins' type='real' value='1' bank='true'/><variable name='lost' type='int'/>"
    .. kit.at_start("<log text='{wins} {seen} {gold}'/>")):new_world())
  local _, dropped = assert(to:import_bank(from:export_bank()))
  contains(messages(dropped), "dropped the variable 'lost'")
  contains(select(2, to:import_bank(from:save())), "not a bank")
  to:advance(0)
  heard("3 [crypt] 5")
end)

local function read(name)
  local file <close> = assert(io.open("../run/save/" .. name, "rb"))
  return file:read("a")
end

local function journey()
  local host = assert(require("trigmap").load_file("../run/save/journey.xml")):new_host()
  return host:bind("log", function(_, line) kit.hear(line) end)
end

test("the samples of a save and a recording with travellers open", function()
  local saved <close> = assert(journey():restore(read("journey-2.save")))
  local recovered <close> = assert(journey():recover("journey-2.rec", read("journey-2.rec")))
  for _, world in ipairs { saved, recovered } do
    same({ world:now(), world:players(), world:player_objective("eve", "hunt").done }, { MONDAY + 1000, { "eve" }, 2 })
    world:advance(MONDAY + 5999)
    heard("")
    world:advance(MONDAY + 6000)
    heard("eve 7 100 0")
  end
end)

test("the samples of a player and a bank open", function()
  local world <close> = assert(journey():new_world())
  assert(world:import_bank(read("bank-1.save")))
  local _, units, dropped = assert(world:import_player(read("player-1.save")))
  same({ world:get_field(units[1], "max_life"), dropped }, { 150, {} })
  world:advance(5999)
  heard("")
  world:advance(16000)
  heard("eve 7 100 1")
  same(world:player_objective("eve", "hunt"), { status = "failed", text = "狩猎", done = 2, total = 5 })
end)
