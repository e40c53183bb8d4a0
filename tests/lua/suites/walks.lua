-- Walks: their forms in Lua, and their times against plain geometry.
local kit = require "kit"
local trigmap = require "trigmap"
local test, same, fails = kit.test, kit.same, kit.fails

local PATH = "<path name='round'><point x='10' y='0'/><point x='10' y='10'/></path>"
local SEEDS = tonumber(os.getenv("WALK_SEEDS") or 3)

test("a walk takes its points in every form", function()
  local forms = {
    { { { x = 10, y = 0 }, { 10, 10 } }, { 10, 5, 0 } },
    { { 10, 0, 10, 10 }, { 10, 5, 0 } },
    { "round", { 10, 5, 0 } },
    { { x = 20, y = 0, z = 4 }, { 15, 0, 3 } },
    { {}, { 0, 0, 0 } },
  }
  for _, form in ipairs(forms) do
    local world <close> = kit.start(kit.host(PATH))
    world:unit_moved("ann", 0, 0)
    world:unit_walks("ann", form[1], 5)
    world:advance(0)
    world:advance(3000)
    same({ world:unit_position("ann") }, form[2])
  end
end)

test("coordinates can be numbers", function()
  local world <close> = kit.start(kit.host(""))
  local unit = world:unit_spawned("marine", nil, { 0, 0 })
  for _, who in ipairs { unit, "ann" } do
    world:unit_moved(who, 1, 2, 3)
    kit.settle(world)
    same({ world:unit_position(who) }, { 1, 2, 3 })
    world:unit_teleported(who, 0, 0)
    world:unit_walks(who, 0, 8, 4, 2)
    kit.settle(world)
    world:advance(world:now() + 1000)
    same(world:get_field(who, "position"), { x = 0, y = 2, z = 1 })
    world:unit_walks(who, 8, 2, 2)
    kit.settle(world)
    world:advance(world:now() + 4000)
    same({ world:unit_position(who) }, { 8, 2, 0 })
    same(#world:take_arrivals(), 1)
  end
end)

test("wrong walks are refused, and name the cause", function()
  local world <close> = kit.start(kit.host(""))
  fails("an x and a y for each", world.unit_walks, world, 1, { 1, 2, 3 }, 1)
  fails("speed: number expected", world.unit_walks, world, 1, { 1, 2 })
  fails("no path named 'rond'", world.unit_walks, world, 1, "rond", 1)
  fails("negative", world.unit_walks, world, 1, 1, 2, -1)
  fails("negative", world.unit_follows, world, 1, 2, 1, -1)
  fails("the target is none", world.unit_follows, world, 1, nil, 1)
  fails("y: number expected, got string", world.unit_moved, world, 1, 1, "2")
  same(world:next_due(), nil)
end)

test("the quick forms read a point as the methods do", function()
  local points = {
    { { x = 1, y = 2, 7, 8, "sword" }, { 1, 2, 0 } },
    { setmetatable({ x = 1, y = 2 }, { __index = { z = 5 } }), { 1, 2, 5 } },
    { setmetatable({}, { __index = { x = 3, y = 4 } }), { 3, 4, 0 } },
    { { x = 6, y = 7, z = 8 }, { 6, 7, 8 } },
  }
  local world <close> = kit.start(kit.host(""))
  for _, point in ipairs(points) do
    world:unit_moved(1, point[1])
    world:units_moved({ 2 }, { point[1] })
    kit.settle(world)
    same({ { world:unit_position(1) }, { world:unit_position(2) } }, { point[2], point[2] })
  end
  fails("point.x: number expected", world.unit_moved, world, 1, { x = "1", y = 2 })
  fails("list expected", world.units_moved, world, { 1, n = 1 }, { { x = 1, y = 2 } })
  fails("differ in length", world.units_moved, world, { 1 }, { { x = 1, y = 2 }, { x = 1, y = 2 } })
  fails("trigmap.world expected", world.unit_moved, io.stdout, 1, 2, 3)
end)

test("facts in a flat list count all or none", function()
  local world <close> = kit.start(kit.host(kit.witness))
  kit.take_heard()
  world:units_damaged { 1, 2, 5, 35, "bob", false, 1.5, 20 }
  world:units_damaged({ 1, 2, 7, 28, 1, 2, 9, 30 }, 1)
  fails("hit 1", world.units_damaged, world, { 1, 2, 5, 50, 1, 2, 0 / 0, 50 })
  fails("4 values each", world.units_damaged, world, { 1, 2, 5 })
  fails("count", world.units_damaged, world, { 1, 2, 5, 50 }, 2)
  kit.settle(world)
  kit.heard("damaged ann 5 by bob to 35; damaged bob 1.5 by none to 20; damaged ann 7 by bob to 28")
  world:units_moved { 1, -3, -4, "bob", -5, -6 }
  fails("at 6 in the list", world.units_moved, world, { 1, -7, -7, 2, -7, "-7" })
  kit.settle(world)
  kit.take_heard()
  same({ { world:unit_position(1) }, { world:unit_position(2) } }, { { -3, -4, 0 }, { -5, -6, 0 } })
end)

test("an unpacked order makes no garbage", function()
  local host = kit.host(kit.on("<every period='1s'/>", "<order unit='ann'><move to='point(1, 2, 3)'/></order>"))
  local got, reasons = {}, {}
  host:bind_order("move", function(_, unit, ticket, x, y, z, resumed, progress)
    got[1], got[2], got[3], got[4], got[5], got[6], got[7] = unit, ticket ~= 0, x, y, z, resumed, progress
  end, function(_, unit, _, reason) reasons[unit] = reason end, { unpacked = true })
  local world <close> = kit.start(host)
  collectgarbage("stop")
  world:advance(3000)
  local before = collectgarbage("count")
  world:advance(1000000)
  local garbage = collectgarbage("count") - before
  collectgarbage("restart")
  same({ garbage, got, reasons }, { 0, { 1, true, 1, 2, 3, false, 0 }, { "cancelled" } })
end)

-- At 0 the hare set off for (10, 0) and (10, 10) at a speed of 4, and the hound after it at 5, to within 1. The save is
-- from 1,250 ms, with the snail's walk to (1, -5) at 0.5 still in the inbox. The recording goes on to 20 s.
test("the samples of a save and a recording with walks go on as they did", function()
  local map = assert(trigmap.load_file("../run/save/walkers.xml"))
  local world <close> = assert(map:new_host():restore_file("../run/save/2-walkers.save"))
  same({ { world:unit_position("hare") }, { world:unit_position("hound") } }, { { 5, 0, 0 }, { -13.75, 0, 0 } })
  kit.settle(world)
  world:advance(2250)
  same({ world:unit_position("snail") }, { 0.5, -5, 0 })
  world:advance(20000)
  same({ { world:unit_position("hare") }, world:take_arrivals() }, { { 10, 10, 0 }, { 1, 2, 3 } })
  local file <close> = assert(io.open("../run/save/2-walkers.rec", "rb"))
  local replay <close> = assert(map:replay("2-walkers.rec", file:read("a")))
  local state
  repeat state = replay:replay_step() until state ~= "going"
  same({ state, replay:hash() }, { "finished", world:hash() })
end)

local function load_walkers()
  local lines = {}
  local host = assert(trigmap.load_file("../run/api/maps/walkers.xml")):new_host()
  return host:bind("log", function(_, line) lines[#lines + 1] = line end), lines
end

local function random_route()
  local route = {}
  for i = 1, 2 * math.random(3) do route[i] = math.random(0, 3000) / 100 end
  return route
end

local function random_speed()
  return math.random(4) == 1 and math.random(20, 90) or math.random(10, 80) / 10
end

local function position_at(walker, time)
  local x, y, left = walker.x, walker.y, walker.speed * math.max(time - walker.start, 0) / 1000
  for i = 1, #walker.route, 2 do
    local dx, dy = walker.route[i] - x, walker.route[i + 1] - y
    local length = math.sqrt(dx * dx + dy * dy)
    if left < length then return x + dx * left / length, y + dy * left / length end
    x, y, left = x + dx, y + dy, left - length
  end
  return x, y
end

local function times_of(lines, text)
  local times = {}
  for _, line in ipairs(lines) do
    local seconds, rest = line:match("^([%d.]+)s (.*)")
    times[#times + 1] = rest == text and math.floor(tonumber(seconds) * 1000 + 0.5) or nil
  end
  return times
end

-- `depth` tells how far inside something is at a time. Each stay that is more than a graze has its event, at most
-- 100 ms after it began, and each event has a stay. Returns how many there are.
local function check_stays(times, depth, graze, what)
  local depths, began, stays = {}, nil, 0
  for time = 0, 4200 do depths[time] = depth(time) end
  for _, time in ipairs(times) do
    assert(depths[time] > -0.01 or what:find("ditch"), ("%s at %d ms, but it isn't so"):format(what, time))
  end
  local was_out = false
  for time = 0, 4000 do
    began = depths[time] > 0.01 and (began or time) or nil
    was_out = was_out or depths[time] < -graze
    if was_out and began and depths[time] > graze then
      local first = began
      while depths[first] > -0.01 do first = first - 1 end
      local is_heard = false
      for _, heard in ipairs(times) do is_heard = is_heard or (heard >= first and heard <= began + 100) end
      assert(is_heard, ("%s from %d ms, but that wasn't heard in time"):format(what, began))
      was_out, stays = false, stays + 1
    end
  end
  return stays
end

test("events come within 100 ms of their true moment, between fast walkers too", function()
  local stays = 0
  for seed = 1, 7 * SEEDS do
    math.randomseed(seed)
    local host, lines = load_walkers()
    local world <close> = kit.start(host)
    local walkers = {}
    for i, kind in ipairs { { "scout", "red" }, { "arrow", "blue" }, { "arrow", "blue" } } do
      local walker = { x = math.random(0, 30), y = 20 + 7 * i, route = random_route(), speed = random_speed() }
      walker.unit, walker.start = world:unit_spawned(kind[1], kind[2], walker), 37 * i
      kit.settle(world)
      walkers[i], walker.name = walker, world:unit_name(walker.unit)
    end
    for _, walker in ipairs(walkers) do
      world:unit_walks(walker.unit, walker.route, walker.speed)
      world:advance(walker.start)
    end
    world:advance(4200)
    local function check_pair(one, word, other, range, sign)
      local text = ("%s %s %s"):format(one.name, word, other.name)
      stays = stays + check_stays(times_of(lines, text), function(time)
        local x, y = position_at(one, time)
        local other_x, other_y = position_at(other, time)
        return sign * (range - math.sqrt((x - other_x) ^ 2 + (y - other_y) ^ 2))
      end, range / 8, text)
    end
    for i = 2, 3 do
      check_pair(walkers[1], "sees", walkers[i], 6, 1)
      check_pair(walkers[1], "loses", walkers[i], 6, -1)
      check_pair(walkers[1], "touches", walkers[i], 1, 1)
      check_pair(walkers[i], "passes", walkers[5 - i], 2, 1)
      local text = walkers[i].name .. " enters ditch"
      stays = stays + check_stays(times_of(lines, text), function(time)
        return 0.25 - math.abs(position_at(walkers[i], time) - 14.25)
      end, 0.1, text)
    end
  end
  assert(stays >= 30, "the walkers met too seldom to show anything: " .. stays)
end)
