-- A small game on the mock: the zones east and north on the node a, west on b, a client, and a bank that never fails.
local trigmap = require "trigmap"
local Mock = require "mock"

local Realm = {}
Realm.__index = Realm

local VOCABULARY = [[<vocabulary format="1" name="realm">
  <property name="earned" of="player" type="int" value="0"/>
  <property name="gold" of="player" type="int" value="0"/>
  <event name="deed"><param name="player" type="player"/></event>
  <event name="festival"><param name="guests" type="int"/></event>
  <event name="poked"/>
  <action name="pay" answers="int" value="0"><param name="player" type="player"/></action>
  <action name="poke"/>
</vocabulary>]]

local MAP = [[<map format="1" name="realm"><use vocabulary="realm.xml"/>
  <constant name="edition" type="int" value="EDITION"/>
  <variable name="guests" type="int"/>
  <variable name="rung" type="duration"/>
  <unit_type name="horse"/>
  <behavior name="hero" of="player">
    <variable name="reward" type="int"/>
    <trigger name="earn"><events><deed player="self"/></events><actions>
      <set variable="self.earned" to="self.earned + 1"/>
      <pay player="self" into="reward"><on_failure><set variable="reward" to="-1"/></on_failure></pay>
      <set variable="self.gold" to="self.gold + reward"/>
    </actions></trigger>
  </behavior>
  <trigger name="feast"><events><festival/></events>
    <actions><set variable="guests" to="guests * 10 + event.guests"/></actions></trigger>
  <trigger name="bell"><events><after delay="3600s"/></events>
    <actions><set variable="rung" to="now"/><log text="the bell rings"/></actions></trigger>
  <trigger name="doom"><actions><end_game/></actions></trigger>
  <trigger name="prod"><events><poked/></events><actions><poke/></actions></trigger>
</map>]]

-- Loading takes far longer than all else, so each text is loaded once.
local loaded = {}
local caching = setmetatable({}, { __index = trigmap })

function caching.load_file(path, options)
  local text, errors = options.read(path)
  if loaded[text] then
    options.read("realm.xml")
  else
    loaded[text], errors = trigmap.load_file(path, options)
  end
  return loaded[text] and trigmap.adopt(loaded[text]:share()), errors
end

local commands = {}

function commands.enrol(zone, player)
  if not zone.world:has_player(player) then
    zone.world:add_player(player)
    zone.world:player_joined(player)
    zone.world:attach(player, "hero")
  end
end

-- Does a thing once however often it is called, by a mark in the game's own state.
function commands.once(zone, mark, command, ...)
  if not zone.state[mark] then
    zone.state[mark] = true
    commands[command](zone, ...)
  end
end

function commands.world(zone, method, ...)
  return zone.world[method](zone.world, ...)
end

function commands.zone(zone, method, ...)
  return zone[method](zone, ...)
end

function commands.census(zone)
  local world, players = zone.world, {}
  for _, name in ipairs(world:players()) do
    players[name] = { earned = world:get_player_field(name, "earned"), gold = world:get_player_field(name, "gold") }
  end
  return {
    players = players, guests = world:get_variable("guests"), edition = zone.map:info("constant", "edition").value,
    arrivals = zone.state.arrivals, unsent = next(zone.durable.outboxes), unanswered = next(zone.durable.requests),
  }
end

local function serve_zone(realm, require)
  local skynet = require "skynet"
  local game = { commands = commands, requests = {} }
  require("trigmap.skynet.journal").growth = realm.growth
  function game.bind(host, zone)
    host:bind("poke", function() realm.on_poke(require, zone) end)
  end
  function game.requests.pay(id, player)
    if realm.on_pay then
      return realm.on_pay()
    end
    -- The bank is a service of the client's node, so the payment is made only if its message leaves this node.
    local reward = require("skynet.cluster").call("client", ".bank", id, player)
    skynet.sleep(5)
    return reward
  end
  function game.on_leave(zone, player)
    return realm.luggage or player .. " of " .. zone.name
  end
  function game.on_arrive(zone, _, arrival)
    local note = ("%s%s%s;"):format(arrival.luggage, (" +horse"):rep(#arrival.units), arrival.refused and " back" or "")
    zone.state.arrivals = (zone.state.arrivals or "") .. note
  end
  function game.on_walked(zone, unit)
    zone:log(("%s has walked to %g, %g"):format(zone.world:unit_name(unit), zone.world:unit_position(unit)))
  end
  require("trigmap.skynet").serve_zone(game)
end

function Realm.new()
  local realm = setmetatable({ payments = {}, growth = 1 << 20 }, Realm)
  realm.config = {
    folder = "data", nodes = { "a", "b" }, service = "zone", maps = { realm = "map.xml" },
    zones = {
      east = { map = "realm", node = "a" }, north = { map = "realm", node = "a" }, west = { map = "realm", node = "b" },
    },
  }
  realm.mock = Mock.new({ zone = function(require) serve_zone(realm, require) end }, caching)
  realm.mock.disks = { a = {}, b = {} }
  realm:edit(1)
  realm.mock:boot("client", function(require) require("trigmap.skynet").serve_client(realm.config) end)
  realm.mock:launch("client", function(require)
    local skynet = require "skynet"
    skynet.register(".bank")
    skynet.dispatch("lua", function(_, _, id, player)
      realm.payments[id] = player
      skynet.retpack(10)
    end)
  end)
  realm:boot("a")
  realm:boot("b")
  return realm
end

function Realm:edit(edition, only_node)
  for _, node in ipairs(only_node and { only_node } or self.config.nodes) do
    self.mock.disks[node]["realm.xml"] = { bytes = VOCABULARY }
    self.mock.disks[node]["map.xml"] = { bytes = MAP:gsub("EDITION", edition) }
  end
end

function Realm:boot(node)
  self.mock:boot(node, function(require) require("trigmap.skynet").serve_node(node, self.config) end)
end

function Realm:restart(node, ticks)
  self.mock:kill(node)
  self.mock:after(ticks or 0, function() self:boot(node) end)
end

-- Runs `body(zones, insist)` in a service of the client, or of that node, until it returns.
function Realm:play(body, node)
  local results
  self.mock:launch(node or "client", function(require)
    local function insist(...)
      while not pcall(...) do
        require("skynet").sleep(10)
      end
    end
    results = table.pack(xpcall(body, debug.traceback, require "trigmap.skynet", insist, require "skynet"))
  end)
  for _ = 1, 10000 do
    self.mock:run(1)
    if results then
      return table.unpack(results[1] and results or error(results[2], 0), 2, results.n)
    end
  end
  error("the script is stuck; the log is:\n" .. self:log())
end

function Realm:call(...)
  local args = table.pack(...)
  return self:play(function(zones) return zones.call(table.unpack(args, 1, args.n)) end)
end

function Realm:log()
  return table.concat(self.mock.log, "\n")
end

-- The names of the players who were paid, once for each payment.
function Realm:paid()
  local names = {}
  for _, name in pairs(self.payments) do
    names[#names + 1] = name
  end
  table.sort(names)
  return table.concat(names, " ")
end

return Realm
