-- Takes a player out of one zone's world, and puts them into another's.
local files = require "trigmap.skynet.files"
local mail = require "trigmap.skynet.mail"

---@class trigmap.skynet.Arrival
---@field from string The zone that sent the player.
---@field luggage any What `on_leave` returned there.
---@field units integer[] The handles of the units that came along.
---@field dropped table[] What couldn't come along.
---@field refused? string Why `from` couldn't take the player, who has therefore come back.

local travel = {}

---Between advances, while the zone acts. If anything fails, the player stays.
---@param zone trigmap.skynet.Zone
---@param player string
---@param to string
---@param options {units?: boolean, at?: table}
function travel.depart(zone, player, to, options)
  local world = zone.world
  if not world:has_player(player) or zone.durable.left[player] then
    return zone:log(("%s can't go to %s, having been removed"):format(player, to))
  end
  local traveller = { player = player, at = options.at, present = world:get_player_field(player, "present") }
  if traveller.present then
    world:player_left(player)
    zone:apply_facts()
  end
  local ok, problem = pcall(function()
    traveller.bytes, traveller.time = world:export_player(player, { units = options.units }), world:now()
    -- Encoded now, since luggage that can't be sent must fail while the player is still here.
    traveller.luggage = files.encode { zone.game.on_leave and zone.game.on_leave(zone, player, to) }
    if world:game_over() then
      zone.durable.left[player] = true
    else
      world:remove_player(player)
    end
  end)
  if ok then
    return mail.post(zone, to, "player", traveller)
  end
  zone:log(("%s can't go to %s, and stays: %s"):format(player, to, problem))
  if traveller.present then
    world:player_joined(player)
  end
end

local function import(world, traveller)
  -- An import would replace a namesake who has logged out.
  if world:has_player(traveller.player) then
    error("a player of that name is there already", 0)
  end
  local elapsed = math.max(world:now() - traveller.time, 0)
  local player, units, dropped = world:import_player(traveller.bytes, { elapsed = elapsed, at = traveller.at })
  if not player then
    error(units, 0)
  end
  return units, dropped
end

local function turn_away(zone, traveller, from, number, reason)
  if traveller.refused then
    local path = ("%s/%s.%d.player"):format(zone.folder, from, number)
    files.replace(path .. ".luggage", traveller.luggage)
    files.replace(path, traveller.bytes)
    return zone:log(("%s can't come back from %s, and is kept in %s: %s"):format(traveller.player, from, path, reason))
  end
  zone:log(("%s is sent back to %s: %s"):format(traveller.player, from, reason))
  traveller.refused, traveller.at = reason, nil
  mail.post(zone, from, "player", traveller)
end

---Opens a letter with a player in it.
---@param zone trigmap.skynet.Zone
---@param traveller table
---@param from string
---@param number integer
function travel.arrive(zone, traveller, from, number)
  local ok, units, dropped = pcall(import, zone.world, traveller)
  if not ok then
    return turn_away(zone, traveller, from, number, tostring(units))
  end
  for _, loss in ipairs(dropped) do
    zone:log(loss.message)
  end
  if traveller.present then
    zone.world:player_joined(traveller.player)
  end
  if zone.game.on_arrive then
    local luggage = files.decode(traveller.luggage, "luggage")[1]
    zone:try("on_arrive", zone.game.on_arrive, zone, traveller.player,
      { from = from, luggage = luggage, units = units, dropped = dropped, refused = traveller.refused })
  end
end

return travel
