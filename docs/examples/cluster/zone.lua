-- The game's side of a zone.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local zones = require "trigmap.skynet"

local game = { commands = {}, requests = {} }
local set_out, trips = {}, {} -- for timing hand-overs, by a clock that the processes of one machine share

-- Nothing listens unless DEBUG_PORT is set. The zone wilds1 then has that port, wilds2 the next, and so on.
local first_debug_port, listens = tonumber(os.getenv("DEBUG_PORT") or ""), false

function game.on_start(zone)
  if first_debug_port and not listens then
    listens = true
    skynet.fork(require "debugger", zone, first_debug_port + tonumber(zone.name:match("%d+$")) - 1)
  end
end

function game.requests.pay(id, player, reward)
  return cluster.call("b", ".bank", "pay", id, player, reward)
end

function game.commands.travel(zone, player, to)
  if zone.world:has_player(player) then
    set_out[player] = skynet.hpc()
    zone:hand_over(player, to)
  end
end

function game.on_leave(_, player)
  local luggage = { set_out = set_out[player] }
  set_out[player] = nil
  return luggage
end

function game.on_arrive(zone, _, arrival)
  zone.state.arrivals = (zone.state.arrivals or 0) + 1
  zone.state.refusals = (zone.state.refusals or 0) + (arrival.refused and 1 or 0)
  trips[#trips + 1] = skynet.hpc() - arrival.luggage.set_out
end

function game.commands.enrol(zone, player)
  if not zone.world:has_player(player) then
    zone.world:add_player(player)
    zone.world:player_joined(player)
    zone.world:attach(player, "hunter")
  end
end

-- A caller whose call has failed can't know whether it ran. So it numbers its kills, and may repeat one.
function game.commands.hunt(zone, player, number)
  if not zone.world:has_player(player) then
    return nil
  end
  local kills = zone.world:get_player_field(player, "kills")
  if number == kills + 1 then
    zone.world:raise("wolf_slain", player)
  end
  return kills
end

function game.commands.census(zone)
  local world, players = zone.world, {}
  for _, name in ipairs(world:players()) do
    players[name] = {}
    for _, field in ipairs { "kills", "earned", "paid" } do
      players[name][field] = world:get_player_field(name, field)
    end
  end
  return {
    players = players, festivals = world:get_variable("festivals"), trips = trips,
    edition = zone.map:info("constant", "edition").value,
    arrivals = zone.state.arrivals or 0, refusals = zone.state.refusals or 0,
  }
end

zones.serve_zone(game)
