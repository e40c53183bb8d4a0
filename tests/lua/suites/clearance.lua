-- A mover that has found its way clear still meets what changes ahead of it. All walk at 1 a second unless a test says
-- otherwise, so each step is 0.1, and an event comes with the first step that is past its edge.
local kit = require "kit"
local trigmap = require "trigmap"
local test, same = kit.test, kit.same

local MAP = [[<map format="1" name="ahead">
  <player name="red"/><player name="blue"/>
  <unit_type name="hero"/>
  <unit_type name="wolf"><behave as="lookout"/></unit_type>
  <variable name="snare" type="region"/>
  <behavior name="lookout">
    <trigger><events><unit_approaches unit="enemy" range="8"/></events><actions><log text="{now}"/></actions></trigger>
  </behavior>
  <behavior name="warden">
    <param name="ward" type="unit"/>
    <trigger><events><unit_approaches unit="enemy" near="ward" range="8"/></events>
      <actions><log text="{now}"/></actions></trigger>
  </behavior>
  <behavior name="tethered">
    <trigger><events><becomes_true that="distance(self, point(0, 0)) gt 3.05"/></events>
      <actions><log text="{now}"/></actions></trigger>
    <trigger><events><becomes_true that="distance(self, point(0, 0)) gt 9.05"/></events>
      <actions><log text="{now}"/></actions></trigger>
  </behavior>
  <trigger><events><unit_enters region="snare"/></events><actions><log text="{now}"/></actions></trigger>
  <trigger name="lay_snare"><actions><set variable="snare" to="circle(point(4.05, 0), 1)"/></actions></trigger>
  <trigger name="meet" enabled="false">
    <events><unit_approaches unit="red" near="blue" range="2"/></events><actions><log text="{now}"/></actions>
  </trigger>
</map>]]

-- The script gets the world, a function that spawns, and one that advances before it reports a fact.
local function heard(script)
  local lines = {}
  local host = assert(trigmap.load_string("ahead.xml", MAP)):new_host()
  local world <close> = kit.start(host:bind("log", function(_, line) lines[#lines + 1] = line end))
  script(function(kind, owner, x, y)
    local unit = world:unit_spawned(kind, owner, { x, y })
    kit.settle(world)
    return unit
  end, function(time, method, ...)
    world:advance(time)
    world[method](world, ...)
    kit.settle(world)
  end)
  world:advance(20000)
  same(world:run_errors(), {})
  return table.concat(lines, " ")
end

test("a region that is made in a walker's way is entered", function()
  same(heard(function(spawn, at)
    at(0, "unit_walks", spawn("hero", "red", 0, 0), 20, 0, 1)
    at(1000, "run", "lay_snare")
  end), "3.1s")
end)

test("a short step after a long one enters a region", function()
  same(heard(function(spawn, at)
    at(0, "run", "lay_snare")
    at(0, "unit_removed", spawn("wolf", "blue", 500, 0))
    local hero = spawn("hero", "red", -6.5, 0)
    at(1000, "unit_moved", hero, 2.5, 0)
    at(2000, "unit_moved", hero, 3.5, 0)
  end), "2s")
end)

test("an approach between any two that begins to listen hears of those under way", function()
  same(heard(function(spawn, at)
    spawn("hero", "blue", 5.05, 0)
    at(0, "unit_walks", spawn("hero", "red", 0, 0), 20, 0, 1)
    at(1000, "enable", "meet", true)
  end), "3.1s")
end)

test("a walker that becomes an enemy is seen", function()
  same(heard(function(spawn, at)
    spawn("wolf", "blue", 11.05, 0)
    local hero = spawn("hero", "blue", 0, 0)
    at(0, "unit_walks", hero, 20, 0, 1)
    at(1000, "unit_changed", hero, "owner", "red")
  end), "3.1s")
end)

test("a walker that begins to look out sees", function()
  same(heard(function(spawn, at)
    spawn("hero", "red", 11.05, 0)
    spawn("wolf", "blue", 500, 0)
    local hero = spawn("hero", "blue", 0, 0)
    at(0, "unit_walks", hero, 20, 0, 1)
    at(1000, "attach", hero, "lookout")
  end), "3.1s")
end)

test("a walker that turns aside meets what lay beside its way", function()
  local function passing(turn)
    return heard(function(spawn, at)
      spawn("wolf", "blue", 1, 9.05)
      local hero = spawn("hero", "red", 0, 0)
      at(0, "unit_walks", hero, 20, 0, 1)
      turn(at, hero)
    end)
  end
  same(passing(function(at, hero) at(1000, "unit_walks", hero, 1, 5, 1) end), "2.1s")
  same(passing(function(at, hero) at(1000, "unit_moved", hero, 1, 1.5) end), "1s")
end)

test("an enemy that comes up to a lookout which has strolled alone is seen at the true range", function()
  same(heard(function(spawn, at)
    local hero = spawn("hero", "red", 18.05, 0)
    at(0, "unit_walks", spawn("wolf", "blue", 0, 0), 7, 0, 1)
    at(10000, "unit_walks", hero, 0, 0, 1)
  end), "13.1s")
end)

test("so is one that was a friend while it stood near", function()
  same(heard(function(spawn, at)
    local hero = spawn("hero", "red", 11.05, 0)
    spawn("hero", "red", 90, 0)
    at(0, "set_alliance", "blue", "red", "ally")
    local ward = spawn("hero", nil, 0, 0)
    at(0, "attach", spawn("hero", "blue", 500, 0), "warden", ward)
    at(0, "unit_walks", ward, 1, 0, 1)
    at(2000, "set_alliance", "blue", "red", "enemy")
    at(2000, "unit_walks", hero, 0, 0, 1)
  end), "4.1s")
end)

test("each of two watches on a walker's distance fires in its time", function()
  same(heard(function(spawn, at)
    local hero = spawn("hero", "red", 0, 0)
    at(0, "unit_walks", hero, 20, 0, 1)
    at(0, "attach", hero, "tethered")
  end), "3.1s 9.1s")
end)
