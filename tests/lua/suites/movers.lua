-- Random moves and walks, played in the quick ways and in the plain one.
local kit = require "kit"
local trigmap = require "trigmap"
local test, same, random = kit.test, kit.same, math.random

local SEEDS = tonumber(os.getenv("WALK_SEEDS") or 3)

local function random_route(side)
  local route = {}
  for i = 1, 2 * random(3) do route[i] = random(0, side * 100) / 100 end
  return route
end

local function random_speed(fast_one_in)
  return random(fast_one_in) == 1 and random(20, 90) or random(10, 80) / 10
end

-- A fact is a time, a method and its arguments, with units as their numbers in a table.
local function random_fact(scene, time)
  local unit, other = { random(#scene.units) }, { random(#scene.units) }
  local place, speed = random_route(scene.side), random_speed(scene.fast_one_in)
  return ({
    { time, "unit_walks", unit, place, speed },
    { time, "unit_walks", unit, place, speed },
    { time, "unit_walks", unit, place, speed },
    { time, "unit_follows", unit, other, speed, random(0, 3) },
    { time, "unit_follows", unit, other, speed, random(0, 3) },
    { time, "unit_stops", unit },
    { time, "unit_moved", unit, place[1], place[2] },
    { time, "unit_changed", unit, "hidden", random(3) == 1 },
    { time, random(3) == 1 and "unit_removed" or "unit_stops", unit },
    { time, "unit_revived", unit, place[1], place[2] },
    { time, "unit_changed", unit, "owner", random(4) == 1 and "red" or "blue" },
    random(4) == 1 and { time, "set_alliance", "red", "blue", random(4) == 1 and "ally" or "enemy" } or
      { time, "unit_walks", unit, place, speed },
  })[random(12)]
end

-- Everything happens within a few steps of everything else.
local function crowded_scene(count)
  local scene, time = { map = "walkers.xml", side = 30, fast_one_in = 4, save_every = 1, units = {}, script = {} }, 0
  for i = 1, count do
    scene.units[i] = { i % 3 == 0 and "arrow" or "scout", i % 2 == 0 and "red" or "blue", { i, i * 7 % 30 } }
  end
  for i = 1, 120 do
    time = time + random(0, 3) * random(0, 60)
    scene.script[i] = random_fact(scene, time)
  end
  return scene
end

-- Few are red, so most scouts have no enemy near. Some units are moved step by step along curves, half of
-- them unevenly.
local function sparse_scene(beacons)
  local scene = { map = "wilds.xml", side = 200, fast_one_in = 40, save_every = 1500, units = {}, script = {} }
  local script, headings = scene.script, {}
  for i = 1, 110 do
    local kind = i > 110 - beacons and "beacon" or i % 3 == 0 and "arrow" or "scout"
    scene.units[i] = { kind, i % 8 == 0 and "red" or "blue", { random(0, 200), random(0, 200) } }
    if i > 16 then script[#script + 1] = { 0, "unit_walks", { i }, random_route(200), random(10, 60) / 10 } end
  end
  for time = 100, 30000, 100 do
    for i = 1, 16 do
      headings[i] = (headings[i] or i) + (random() - 0.5) / 2
      local length = i > 8 and 0.5 or random() ^ 6 * 10
      script[#script + 1] = { time, "step", { i }, math.cos(headings[i]) * length, math.sin(headings[i]) * length }
    end
    script[#script + 1] = random_fact(scene, time + random(0, 99))
  end
  return scene
end

local function report(world, units, fact)
  local args = { table.unpack(fact, 3) }
  for i, arg in ipairs(args) do args[i] = type(arg) == "table" and #arg == 1 and units[arg[1]] or arg end
  if fact[2] == "step" then
    local x, y = world:unit_position(args[1])
    world:unit_moved(args[1], x + args[2], y + args[3])
  else
    world[fact[2]](world, table.unpack(args))
  end
end

local function check_replay(map, recording, hash)
  local replay <close> = assert(map:replay("movers.rec", recording))
  local state, problem
  repeat state, problem = replay:replay_step() until state ~= "going"
  same({ state, problem, replay:hash() }, { "finished", nil, hash })
end

local function play(scene, way)
  local lines, units, pieces = {}, {}, {}
  local host = assert(trigmap.load_file("../run/api/maps/" .. scene.map, way.loading)):new_host()
  local world = kit.start(host:bind("log", function(_, line) lines[#lines + 1] = line end), way.options)
  if way.records then
    world:start_recording(function(bytes) pieces[#pieces + 1] = bytes end, { hash_every = scene.save_every })
  end
  for i, unit in ipairs(scene.units) do
    units[i] = world:unit_spawned(table.unpack(unit))
    world:unit_keep(units[i])
  end
  world:advance(0)
  for number, fact in ipairs(scene.script) do
    while way.tick and world:now() + way.tick < fact[1] do world:advance(world:now() + way.tick) end
    while way.sleeps and (world:next_due() or fact[1]) < fact[1] do world:advance(world:next_due()) end
    world:advance(fact[1])
    for _, unit in ipairs(world:take_arrivals()) do lines[#lines + 1] = world:unit_name(unit) .. " arrives" end
    report(world, units, fact)
    if way.saves and number % scene.save_every == 0 then
      local saved <close> = world
      world = assert(host:restore(saved:save()))
    end
    kit.settle(world)
  end
  same(world:run_errors(), {})
  local hash = world:hash()
  if way.records then
    world:stop_recording()
    check_replay(host:map(), table.concat(pieces), hash)
  end
  world:close()
  return lines, hash
end

local function compare_ways(scene, seed)
  local plain = { loading = { unoptimised = true }, options = { unindexed = true, on_trace = function() end } }
  local ways = { quick = {}, ticks = { tick = 7 }, sleeps = { sleeps = true }, saves = { saves = true },
                 records = { records = true } }
  local wanted, hash = play(scene, plain)
  assert(#wanted > 30, "too little happened to show anything")
  for name, way in pairs(ways) do
    local lines, got = play(scene, way)
    for i = 1, math.max(#lines, #wanted) do
      assert(lines[i] == wanted[i], ("seed %d, %s: wanted %s, got %s"):format(seed, name, wanted[i], lines[i]))
    end
    assert(got == hash, ("seed %d, %s: another hash"):format(seed, name))
  end
end

test("in a crowd, ticks, saves, replays, indexes and slack change nothing", function()
  for seed = 1, SEEDS do
    math.randomseed(seed)
    compare_ways(crowded_scene(seed % 3 == 0 and 40 or 7), seed)
  end
end)

test("where edges are few, clearance, leashes and wide ranges change nothing", function()
  for seed = 1, SEEDS do
    math.randomseed(seed)
    compare_ways(sparse_scene(seed % 2 * 8), seed)
  end
end)
