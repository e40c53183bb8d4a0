-- Between two of the walkers' steps, nothing may go by where a walker was at the last.
local kit = require "kit"
local trigmap = require "trigmap"
local test, same, random = kit.test, kit.same, math.random

local SEEDS = tonumber(os.getenv("WALK_SEEDS") or 3)

local function logs(events, text)
  return kit.on(events, "<log text='" .. text .. "'/>")
end

local function ranges(filters)
  return logs("<unit_approaches " .. filters .. "/>", "near at {now}") ..
    logs("<unit_departs " .. filters .. "/>", "far at {now}")
end

local NEAR_A = ranges("near='a' range='5'")
local function watches(within)
  return logs("<becomes_true that='" .. within .. "'/>", "near at {now}") ..
    logs("<value_changes of='" .. within .. "'/>", "changes at {now}")
end

-- `a` is at the origin, and `b` on the x axis.
local function start(b_at, declarations, is_casting)
  local map = assert(trigmap.load_string("../run/api/maps/between.xml", ([[<map format="1" name="between">
    <player name="red"/><player name="blue"/><unit_type name="man"/>
    <unit name="a" type="man" owner="red" at="point(0, 0)"/>
    <unit name="b" type="man" owner="blue" at="point(%s, 0)"/>%s</map>]]):format(b_at, declarations)))
  local host = map:new_host():bind("log", function(_, line) kit.hear(line) end)
  if is_casting then host:bind("is_casting", is_casting) end
  local world = kit.start(host)
  kit.take_heard()
  return world, host
end

local function set_off(world, speed, ...)
  for _, unit in ipairs { ... } do world:unit_walks(unit, 1000, 0, speed) end
  kit.settle(world)
end

local function finish(world, time, heard)
  world:advance(time)
  world:advance(600)
  same(world:run_errors(), {})
  kit.heard(heard)
end

test("one that is moved in step with a walker stays in range, or out of it", function()
  for _, declarations in ipairs { NEAR_A, watches("distance(a, b) le 5"), watches("b in units_near(a, 5)") } do
    -- Between the reports of `a`, the two are 5.2 to 5.5 apart, or 4.8 to 4.5.
    for _, b_at in ipairs { 5.2, -4.8 } do
      local world, host = start(b_at, declarations)
      set_off(world, 6, "b")
      for time = 50, 600, 50 do
        world:unit_moved("a", 6 * time / 1000, 0)
        world:advance(time)
        local saved <close> = world
        world = assert(host:restore(saved:save()))
      end
      finish(world, 600, "")
      world:close()
    end
  end
end)

test("a move that does bring one in range of a walker is heard at once", function()
  local world <close> = start(10, NEAR_A .. watches("distance(a, b) le 5"))
  set_off(world, 1, "b")
  world:unit_moved("a", 7, 0)
  finish(world, 150, "near at 0.15s; near at 0.15s; changes at 0.15s")
end)

test("a restored world knows that the walkers have just stepped", function()
  local world <close>, host = start(10, "<use vocabulary='bank.xml'/>" ..
    logs("<becomes_true that='distance(a, b) le 5 and is_casting(b)'/>", "near at {now}"),
    function() kit.hear("asks") return true end)
  set_off(world, 1, "b")
  world:advance(100)
  local restored <close> = assert(host:restore(world:save()))
  for _, either in ipairs { world, restored } do
    either:unit_moved("a", 7, 0)
    kit.settle(either)
    kit.heard("asks; near at 0.1s")
  end
end)

test("a walker that goes, jumps or hides doesn't touch the one in front of it", function()
  for _, fact in ipairs { { "unit_died" }, { "unit_teleported", 0, 50 }, { "unit_changed", "hidden", true } } do
    local world <close> = start(5.2, NEAR_A)
    set_off(world, 6, "a", "b")
    world[fact[1]](world, "a", table.unpack(fact, 2))
    finish(world, 190, "")
  end
end)

-- At 190 ms, a walker at 6 has come 1.14, and its last step left it at 0.6.
test("one that appears behind a walker isn't in range", function()
  local world <close> = start(-50, NEAR_A)
  set_off(world, 6, "a")
  world:unit_spawned("man", "red", { -4.2, 0 })
  finish(world, 190, "")
end)

test("a new range, or a new enemy, finds no walker that has left", function()
  local lookout = "<behavior name='lookout'>" .. ranges("unit='enemy' range='5'") .. "</behavior>"
  local attached <close> = start(4.2, lookout)
  set_off(attached, 6, "b")
  attached:attach("a", "lookout")
  finish(attached, 190, "")

  local turned <close> = start(4.2, lookout)
  turned:unit_changed("b", "owner", "red")
  turned:attach("a", "lookout")
  set_off(turned, 6, "b")
  turned:unit_changed("b", "owner", "blue")
  finish(turned, 190, "")
end)

test("a watch doesn't compare a walker with its own later place", function()
  local world <close> = start(-50, "<behavior name='tied'>" ..
    "<variable name='home' type='point' value='self.position'/>" ..
    logs("<becomes_true that='distance(self, home) gt 0.5'/>", "strays at {now}") ..
    logs("<value_changes of='distance(self, home) gt 0.5'/>", "changes at {now}") .. "</behavior>")
  set_off(world, 6, "a")
  world:attach("a", "tied")
  finish(world, 190, "strays at 0.3s; changes at 0.3s")
end)

test("a region that is made has those who are in it then", function()
  for _, case in ipairs {
    { "circle(a, 0.4)", "true true [a]; leaves at 0.3s" },
    { "circle(point(-2.2, 0), 3)", "false false []" },
  } do
    local world <close> = start(-50, "<variable name='zone' type='region'/>" ..
      kit.on("<after delay='190ms'/>", "<set variable='zone' to='" .. case[1] .. "'/>" ..
        "<log text='{a in zone} {a in units_in(zone)} {units_in(zone)}'/>") ..
      logs("<unit_enters region='zone'/>", "enters at {now}") ..
      logs("<unit_leaves region='zone'/>", "leaves at {now}"))
    set_off(world, 6, "a")
    finish(world, 190, case[2])
  end
end)

test("a filter and a large group see a walker that has just come into a region", function()
  local world <close> = start(-50, "<region name='zone'><rect x='1' y='-9' width='99' height='18'/></region>" ..
    logs("<unit_damaged unit='zone'/>", "hurt") ..
    logs("<every period='30ms'/>", "{count(units_in(zone))} {first(units_in(zone)) == a}"))
  for x = 11, 50 do world:unit_spawned("man", "red", { x, 0 }) end
  set_off(world, 6, "a")
  world:unit_damaged("a", nil, 1, 99)
  world:advance(150)
  kit.heard(("40 false; "):rep(4) .. "40 false")
  world:unit_damaged("a", nil, 1, 98)
  world:advance(180)
  kit.heard("41 true; hurt")
end)

test("a stay that a new walk or a death cuts short is heard", function()
  local sent_back <close> = start(5.66, NEAR_A)
  sent_back:unit_walks("b", 0, 0, 6)
  kit.settle(sent_back)
  sent_back:unit_walks("b", 20, 0, 6)
  finish(sent_back, 150, "near at 0.15s; far at 0.2s")

  local bereft <close> = start(-6, NEAR_A)
  set_off(bereft, 60, "b")
  bereft:unit_died("a")
  finish(bereft, 90, "near at 0.09s; far at 0.09s")
end)

test("a fast walker is heard as it passes one that has just stopped, or has been put in its way", function()
  -- It is within 1 of the origin from 115 to 135 ms.
  local stopped <close> = start(-12.5, ranges("near='a' range='1'"))
  stopped:unit_moved("a", 0, -10)
  stopped:unit_walks("a", 0, 1000, 100)
  set_off(stopped, 100, "b")
  stopped:unit_stops("a")
  finish(stopped, 100, "near at 0.12s; far at 0.2s")

  local put <close> = start(-12.5, ranges("near='a' range='1'"))
  put:unit_moved("a", 0, -10)
  set_off(put, 100, "b")
  put:unit_teleported("a", 0, 0)
  finish(put, 100, "near at 0.12s; far at 0.2s")
end)

test("a follower keeps its distance within a step, and when its target stops", function()
  for _, stops_at in ipairs { 400, 430 } do
    local world <close> = start(-1, ranges("near='a' range='0.9'"))
    set_off(world, 30, "a")
    world:unit_follows("b", "a", 40, 1)
    kit.settle(world)
    for time = 10, 600, 10 do
      if time == stops_at then world:unit_stops("a") end
      world:advance(time)
      local gap = world:unit_position("a") - world:unit_position("b")
      assert(math.abs(gap - 1) < 0.002, ("the gap is %s at %d ms"):format(gap, time))
    end
    kit.heard("")
  end
end)

test("among walkers and units that are moved, each event is true when it is raised", function()
  local told = "{event.near} {event.unit} {distance(event.unit, event.near) - 5}"
  for seed = 1, SEEDS do
    math.randomseed(seed)
    local world <close> = start(50, logs("<unit_approaches near='man' range='5'/>", "-1 " .. told) ..
      logs("<unit_departs near='man' range='5'/>", "1 " .. told))
    local units, last, events = {}, {}, 0
    local function somewhere() return random(100, 120), random(100, 120) end
    for time = 1, 20000 do
      local unit = units[random(24)]
      if not unit then
        units[#units + 1] = world:unit_spawned("man", "red", { somewhere() })
      elseif random(10) == 1 then
        local x, y = world:unit_position(unit)
        if unit % 3 == 0 then
          world:unit_moved(unit, x + random() - 0.5, y + random() - 0.5)
        elseif random(20) == 1 then
          world:unit_follows(unit, units[random(#units)], 6, 5)
        elseif random(10) == 1 then
          world:unit_walks(unit, { somewhere() }, 6)
        end
      end
      world:advance(time)
      for sign, pair, beyond in kit.take_heard():gmatch("(%-?1) (%S+ %S+) ([^;]+)") do
        assert(sign * beyond >= 0, ("seed %d: %s are %s beyond the range at %d ms"):format(seed, pair, beyond, time))
        assert(sign ~= (last[pair] or "1"), ("seed %d: %s twice the same at %d ms"):format(seed, pair, time))
        last[pair], events = sign, events + 1
      end
    end
    assert(events > 200, "too little happened to show anything")
  end
end)
