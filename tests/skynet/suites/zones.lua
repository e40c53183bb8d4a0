-- What a zone does while no node dies at an awkward moment.
local kit = require "kit"
local Realm = require "realm"

local test, same, contains, fails = kit.test, kit.same, kit.contains, kit.fails

local function start()
  local realm = Realm.new()
  realm:call("east", "enrol", "ann")
  realm.mock:run(1100)
  return realm
end

local function players(realm, zone)
  realm.mock:run(300)
  return realm:call(zone, "census").players
end

local ann = { ann = { earned = 0, gold = 0 } }

test("an idle zone sleeps until something is due", function()
  local realm = start()
  local steps = realm.mock.steps
  realm.mock:run(359990 - realm.mock.now)
  same(realm.mock.steps, steps)
  realm.mock:run(100)
  contains(realm:log(), "[west] the bell rings")
  same(realm:call("west", "world", "get_variable", "rung"), 3600 * 1000)
end)

test("a walk goes on through a crash, and the game hears of its end once", function()
  local realm = start()
  local horse = realm:call("east", "world", "unit_spawned", "horse", "ann", { 0, 0 })
  realm:call("east", "world", "unit_walks", horse, 30, 40, 10)
  for _ = 1, 2 do
    realm.mock:run(200)
    realm:restart("a")
    realm.mock:run(1000)
    same(select(2, realm:log():gsub("horse#1 has walked to 30, 40", "")), 1)
  end
end)

test("a blocking call in a callback is refused before it sends anything", function()
  for _, blocking in ipairs {
    function(require) require("skynet").call(".trigmap", "lua", "move", "north", "b") end,
    function(require) require("skynet.cluster").call("client", ".bank", 1, "thief") end,
    function(require) require("skynet").sleep(1) end,
    function(require) require("trigmap.skynet").call("west", "enrol", "thief") end,
  } do
    local realm = start()
    realm.on_poke = blocking
    realm:call("east", "world", "raise", "poked")
    contains(realm:log(), "can't block inside a zone's callback or command")
    same({ players(realm, "east"), players(realm, "west"), realm:paid() }, { ann, {}, "" })
    same(realm:play(function(zones) return zones.locate("north") end), "a")
  end
end)

test("a handler can refuse, and one that raises an error is tried again", function()
  for _, case in ipairs { { -1, function() return nil, "too poor" end }, { -1, function() return "ten" end },
    { 7, function(tries) return assert(tries == 3) and 7 end } } do
    local realm, tries = start(), 0
    function realm.on_pay()
      tries = tries + 1
      return case[2](tries)
    end
    realm:call("east", "world", "raise", "deed", "ann")
    same(players(realm, "east").ann.gold, case[1])
  end
end)

test("a request outlives its run and a crash", function()
  local realm = start()
  function realm.on_pay() error("the bank is closed") end
  realm:call("east", "world", "raise", "deed", "ann")
  realm:call("east", "world", "detach", "ann", "hero")
  realm:restart("a")
  realm.on_pay = nil
  realm.mock:run(300)
  same(realm:paid(), "ann")
end)

test("zones that do the same give their requests different ids", function()
  local realm = Realm.new()
  realm.mock:run(100)
  realm:play(function(zones)
    for _, zone in ipairs { "east", "north" } do
      zones.call(zone, "enrol", "ann")
      zones.call(zone, "world", "raise", "deed", "ann")
    end
  end, "a")
  realm.mock:run(100)
  same(realm:paid(), "ann ann")
end)

test("a callback can hand a player over, with their units", function()
  local realm = start()
  realm:call("east", "world", "unit_spawned", "horse", "ann", { 1, 2 })
  function realm.on_poke(_, zone) zone:hand_over("ann", "west", { units = true }) end
  realm:call("east", "world", "raise", "poked")
  same({ players(realm, "east"), players(realm, "west") }, { {}, ann })
  same(realm:call("west", "census").arrivals, "ann of east +horse;")
  same({ #realm:call("east", "world", "units"), #realm:call("west", "world", "units") }, { 0, 1 })
end)

test("a player whom a zone can't take comes back", function()
  local realm = start()
  realm:call("west", "enrol", "ann")
  realm:call("west", "world", "player_left", "ann")
  realm:call("east", "zone", "hand_over", "ann", "west")
  same(players(realm, "east"), ann)
  same(realm:call("east", "census").arrivals, "ann of east back;")
end)

test("a player can leave a zone whose game is over, once, and none can enter it", function()
  local realm = start()
  realm:call("west", "enrol", "bob")
  realm:call("west", "world", "run", "doom")
  realm:call("east", "zone", "hand_over", "ann", "west")
  same({ players(realm, "east"), players(realm, "west") }, { ann, { bob = ann.ann } })
  same(realm:call("east", "census").arrivals, "ann of east back;")
  realm:call("west", "zone", "hand_over", "bob", "east")
  realm:restart("a", 100)
  realm:restart("b", 100)
  fails("has no player", realm.call, realm, "west", "zone", "hand_over", "bob", "east")
  same(players(realm, "east"), { ann = ann.ann, bob = ann.ann })
end)

test("a player whom neither zone can take is kept in a file", function()
  local realm = start()
  realm:call("west", "enrol", "ann")
  realm:restart("b", 100)
  realm:call("east", "zone", "hand_over", "ann", "west")
  realm:call("east", "enrol", "ann")
  realm.mock:run(500)
  local path = realm:log():match("ann can't come back from west, and is kept in (%S+):")
  same(realm:call("north", "world", "import_player", realm.mock.disks.a[path].bytes), "ann")
end)

test("a player whose luggage can't be sent stays", function()
  local realm = start()
  realm.luggage = print
  realm:call("east", "zone", "hand_over", "ann", "west")
  same({ players(realm, "east"), players(realm, "west") }, { ann, {} })
  contains(realm:log(), "ann can't go to west, and stays")
  realm.luggage = nil
  realm:call("east", "zone", "hand_over", "ann", "west")
  same(players(realm, "west"), ann)
end)

test("a zone whose disk is full acknowledges nothing, and comes back as it was", function()
  local realm = start()
  realm.mock.processes.a.disk_is_full = true
  fails("No space left", realm.call, realm, "east", "world", "raise", "deed", "ann")
  realm.mock:run(300)
  realm.mock.processes.a.disk_is_full = false
  same({ players(realm, "east"), realm:paid() }, { ann, "" })
end)

test("a reload changes nothing unless every node loads the same map", function()
  local realm = start()
  local function reload() return select(2, realm:play(function(zones) return zones.reload("realm") end)) end
  realm:edit("nonsense")
  contains(reload(), "nonsense")
  realm:edit(2)
  realm:edit(3, "b")
  contains(reload(), "have different files")
  same({ realm:call("east", "census").edition, realm:call("west", "census").edition }, { 1, 1 })
end)

test("an editor stays attached through a reload, and is told when the zone moves", function()
  local realm, sent, editor = start(), "", nil
  local function ask(command, arguments)
    local body = ('{"seq":1,"type":"request","command":"%s","arguments":{%s}}'):format(command, arguments or "")
    return editor:receive(("Content-Length: %d\r\n\r\n%s"):format(#body, body))
  end
  realm.on_poke = function(_, zone) realm.poked = zone end
  realm:call("east", "world", "raise", "poked")
  editor = realm.poked:attach_editor(function(bytes) sent = sent .. bytes end)
  same(realm.poked:attach_editor(print), nil)
  same({ ask("initialize"), ask("attach") }, { true, true })
  realm:edit(2)
  realm:play(function(zones) return zones.reload("realm") end)
  ask("evaluate", '"expression":"edition * 21"')
  contains(sent, '"result":"42"')
  realm:play(function(zones) zones.move("east", "b") end)
  contains(sent, '"terminated"')
  same(ask("threads"), false)
end)

test("a zone moves to a node that has another edition of its map", function()
  local realm = start()
  realm:edit(2, "a")
  realm:restart("a")
  realm:play(function(zones) zones.move("east", "b") end)
  same({ players(realm, "east"), realm:call("east", "census").edition }, { ann, 1 })
end)

test("a service of the old node follows a zone that has moved", function()
  local realm = start()
  for _, pause in ipairs { 0, 500 } do
    same(realm:play(function(zones, _, skynet)
      zones.move("east", "a")
      zones.call("east", "census")
      zones.move("east", "b")
      skynet.sleep(pause)
      return zones.call("east", "census").players
    end, "a"), ann)
  end
end)

test("a zone isn't made anew for a lost recording, or for a change of its first node", function()
  local realm = start()
  realm.config.zones.east.node = "b"
  realm.mock.disks.a["data/north.rec"] = nil
  realm:restart("a")
  realm:restart("b")
  same(players(realm, "east"), ann)
  contains(realm:log(), "east isn't made here")
  contains(realm:log(), "data/north.rec is missing")
  fails("isn't running", realm.call, realm, "north", "census")
end)

test("wrong calls say what is wrong", function()
  local realm = start()
  fails("there is no zone 'south'", realm.call, realm, "south", "census")
  fails("no command 'dance'", realm.call, realm, "east", "dance")
  fails("there is no zone 'south'", realm.call, realm, "east", "zone", "hand_over", "ann", "south")
  fails("has no player 'bob'", realm.call, realm, "east", "zone", "hand_over", "bob", "west")
  fails("there is no node 'c'", realm.play, realm, function(zones) zones.move("east", "c") end)
  realm.mock:kill("b")
  fails("the node b doesn't answer", realm.play, realm, function(zones) zones.move("east", "b") end)
  same(players(realm, "east"), ann)
  realm.config.zones["../up"] = realm.config.zones.east
  realm:boot("b")
  fails("must be named with letters", realm.mock.run, realm.mock, 1)
end)
