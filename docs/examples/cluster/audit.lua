-- Compares what the zones and the bank hold with what the bots were told.
local cluster = require "skynet.cluster"
local zones = require "trigmap.skynet"

local function check_player(fault, name, kills, player, rewards)
  if player.kills ~= kills then
    fault("%s has %d kills, not %d", name, player.kills, kills)
  end
  local due = kills // 3
  if player.earned ~= due or player.paid ~= due or #rewards ~= due then
    fault("%s is due %d rewards, earned %d, was told of %d and got %d", name, due, player.earned, player.paid, #rewards)
  end
  table.sort(rewards)
  for number, reward in ipairs(rewards) do
    if reward ~= number then
      return fault("%s got the reward %d in place of %d", name, reward, number)
    end
  end
end

-- Returns a list of faults, and totals.
return function(zone_names, kills, festivals)
  local faults, found = {}, {}
  local totals = { kills = 0, rewards = 0, arrivals = 0, trips = {} }
  local function fault(text, ...)
    faults[#faults + 1] = text:format(...)
  end
  local payments = cluster.call("b", ".bank", "payments")
  for _, zone in ipairs(zone_names) do
    local census = zones.call(zone, "census")
    for name, player in pairs(census.players) do
      found[name] = (found[name] or 0) + 1
      check_player(fault, name, kills[name], player, payments[name] or {})
      totals.kills, totals.rewards = totals.kills + player.kills, totals.rewards + #(payments[name] or {})
    end
    -- A broadcast whose call failed may have been made or not, but to all zones alike.
    local had = census.festivals
    totals.festivals = totals.festivals or had
    if had ~= totals.festivals or had < festivals.made or had > festivals.tried then
      fault("%s has had %d festivals, of %d to %d", zone, had, festivals.made, festivals.tried)
    end
    if census.edition ~= 2 then
      fault("%s wasn't reloaded", zone)
    end
    if census.refusals > 0 then
      fault("%s had %d players sent back", zone, census.refusals)
    end
    totals.arrivals = totals.arrivals + census.arrivals
    table.move(census.trips, 1, #census.trips, #totals.trips + 1, totals.trips)
  end
  for name in pairs(kills) do
    if found[name] ~= 1 then
      fault("%s is in %d zones", name, found[name] or 0)
    end
  end
  return faults, totals
end
