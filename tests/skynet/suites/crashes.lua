-- Plays each script once for every step that it has and every kind of fault, with that fault at that step.
local kit = require "kit"
local Realm = require "realm"

local same = kit.same

local faults = {
  ["node a dies"] = function(realm) realm:restart("a", 20) end,
  ["node b dies"] = function(realm) realm:restart("b", 20) end,
  ["both nodes die"] = function(realm)
    realm:restart("a", 40)
    realm:restart("b", 20)
  end,
  ["the connections break"] = function(realm) realm.mock:disconnect() end,
}

-- Returns whether the script had that many steps.
local function play_with(fault, step, case)
  local realm = Realm.new()
  realm.growth = case.growth or realm.growth
  if case.prepare then
    realm.mock:run(20)
    realm:play(case.prepare)
  end
  local at, struck = realm.mock.steps + step, false
  function realm.mock.on_step(number)
    if number == at then
      struck = true
      fault(realm)
    end
  end
  realm:play(function(zones, insist) case.script(zones, insist, realm) end)
  realm.mock:run(600)
  realm.mock.on_step = nil
  local census = {}
  for _, zone in ipairs { "east", "north", "west" } do
    census[zone] = realm:call(zone, "census")
    same({ census[zone].unsent, census[zone].unanswered }, {})
  end
  case.check(census, realm)
  return struck
end

local function at_every_step(name, case)
  for _, kind in ipairs { "node a dies", "node b dies", "both nodes die", "the connections break" } do
    kit.test(("%s, when %s at any step"):format(name, kind), function()
      local step = 0
      repeat
        step = step + 1
        local ok, struck = pcall(play_with, faults[kind], step, case)
        assert(ok, ("at step %d: %s"):format(step, struck))
      until not struck
      assert(step > 20, "the script has too few steps to be the one that was meant")
    end)
  end
end

local function enrol(zones)
  zones.call("east", "enrol", "ann")
end

local function nodes_that_run(realm, zone)
  local found = {}
  for _, node in ipairs(realm.config.nodes) do
    local _, address = realm:play(function(_, _, skynet)
      return skynet.call(".trigmap", "lua", "address", zone)
    end, node)
    found[#found + 1] = address and node
  end
  return found
end

at_every_step("a new cluster makes each zone once", {
  script = function(zones, insist) insist(enrol, zones) end,
  check = function(census, realm)
    same(census.east.players, { ann = { earned = 0, gold = 0 } })
    same({ nodes_that_run(realm, "east"), nodes_that_run(realm, "west") }, { { "a" }, { "b" } })
  end,
})

at_every_step("a reward is paid once, and recordings are renewed", {
  prepare = enrol,
  growth = math.mininteger // 2,
  script = function(zones, insist) insist(zones.call, "east", "once", "deed", "world", "raise", "deed", "ann") end,
  check = function(census, realm)
    same(census.east.players, { ann = { earned = 1, gold = 10 } })
    same(realm:paid(), "ann")
  end,
})

at_every_step("a player who awaits a reward is handed over once, and paid once", {
  prepare = enrol,
  script = function(zones, insist)
    insist(zones.call, "east", "once", "deed", "world", "raise", "deed", "ann")
    insist(zones.call, "east", "once", "trip", "zone", "hand_over", "ann", "west")
  end,
  check = function(census, realm)
    same({ census.east.players, census.west.players }, { {}, { ann = { earned = 1, gold = 10 } } })
    same({ census.east.arrivals, census.west.arrivals }, { nil, "ann of east;" })
    same(realm:paid(), "ann")
  end,
})

at_every_step("a player who has gone on isn't let in again", {
  prepare = enrol,
  script = function(zones, insist)
    insist(zones.call, "east", "once", "trip", "zone", "hand_over", "ann", "west")
    insist(zones.call, "west", "zone", "broadcast", "unknown_event")
    insist(function()
      if not zones.call("north", "census").players.ann then
        zones.call("west", "zone", "hand_over", "ann", "north")
      end
    end)
  end,
  check = function(census)
    same({ census.east.players, census.west.players }, { {}, {} })
    same({ census.west.arrivals, census.north.arrivals }, { "ann of east;", "ann of west;" })
  end,
})

at_every_step("events reach every zone once and in order", {
  prepare = enrol,
  script = function(zones, insist)
    insist(zones.call, "east", "once", "first", "zone", "broadcast", "festival", 1)
    insist(zones.call, "east", "once", "second", "zone", "broadcast", "festival", 2)
  end,
  check = function(census)
    same({ census.east.guests, census.north.guests, census.west.guests }, { 12, 12, 12 })
  end,
})

at_every_step("a zone that has moved isn't replaced by a repeated offer", {
  prepare = enrol,
  script = function(zones, insist)
    insist(zones.move, "east", "b")
    insist(zones.call, "east", "enrol", "bob")
  end,
  check = function(_, realm)
    realm:restart("b")
    same(realm:call("east", "census").players, { ann = { earned = 0, gold = 0 }, bob = { earned = 0, gold = 0 } })
    same(nodes_that_run(realm, "east"), { "b" })
  end,
})

at_every_step("a zone moves there and back with a reward under way", {
  prepare = enrol,
  script = function(zones, insist)
    insist(zones.call, "east", "once", "deed", "world", "raise", "deed", "ann")
    insist(zones.move, "east", "b")
    insist(zones.call, "east", "enrol", "bob")
    insist(zones.move, "east", "a")
  end,
  check = function(census, realm)
    same(census.east.players, { ann = { earned = 1, gold = 10 }, bob = { earned = 0, gold = 0 } })
    same({ realm:paid(), nodes_that_run(realm, "east") }, { "ann", { "a" } })
    same(realm.mock.disks.b["data/east.rec"], nil)
  end,
})

at_every_step("an edit reaches every zone with a reward under way", {
  prepare = enrol,
  script = function(zones, insist, realm)
    insist(zones.call, "east", "once", "deed", "world", "raise", "deed", "ann")
    realm:edit(2)
    insist(function() assert(not select(2, assert(zones.reload("realm")))) end)
  end,
  check = function(census, realm)
    same({ census.east.edition, census.north.edition, census.west.edition }, { 2, 2, 2 })
    same({ census.east.players, realm:paid() }, { { ann = { earned = 1, gold = 10 } }, "ann" })
  end,
})
