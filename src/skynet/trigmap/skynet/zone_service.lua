-- The messages that a zone's service takes, from its node and from other zones.
local skynet = require "skynet"
local trigmap = require "trigmap"
local mail = require "trigmap.skynet.mail"
local route = require "trigmap.skynet.route"
local travel = require "trigmap.skynet.travel"
local Zone = require "trigmap.skynet.zone"

---@class trigmap.skynet.Reloaded
---@field dropped? table[] What the edit cost the zone.
---@field error? string Why the zone is still on the old map.

local service = {}
local game, zone
local handlers = {}

-- A zone that has stopped answers "absent" for this many hundredths of a second, so that calls under way are repeated.
local LINGER = 100

local openers = { player = travel.arrive }

function openers.event(_, content)
  if zone.map:info("event", content.event) then
    local world, args = zone.world, content.args
    zone:try("the event " .. content.event, world.raise, world, content.event, table.unpack(args, 1, args.n))
  end
end

function handlers.command(name, ...)
  local command = (game.commands or {})[name] or error(("the game has no command '%s'"):format(name), 0)
  return zone:act(command, ...)
end

function handlers.deliver(from, letters)
  zone:transact(function() mail.receive(zone, from, letters, openers) end)
end

function handlers.broadcast(event, ...)
  zone:broadcast(event, ...)
end

function handlers.reload(token)
  local map = assert(trigmap.adopt(token))
  if map:fingerprint() == zone.map:fingerprint() then
    map:close()
    return {}
  end
  return zone:reload(map)
end

function handlers.stop()
  zone:stop()
  skynet.timeout(LINGER, skynet.exit)
end

local function on_halt(problem)
  if zone then
    zone:log("halted, to be recovered: " .. tostring(problem))
    skynet.send(route.NODE_SERVICE, "lua", "halted", zone.name, skynet.self())
    skynet.timeout(LINGER, skynet.exit)
  end
end

local function dispatch(_, _, message, ...)
  if message == "open" then
    local opening = ...
    skynet.retpack(route.reply_of(function()
      zone = Zone.open(game, opening, assert(trigmap.adopt(opening.token)), on_halt)
    end))
    if not zone then
      skynet.exit()
    end
  elseif not zone or zone.stopped then
    skynet.retpack("absent")
  else
    skynet.retpack(route.reply_of(handlers[message], ...))
  end
end

---@param definition trigmap.skynet.Game
function service.start(definition)
  game = definition
  skynet.start(function() skynet.dispatch("lua", dispatch) end)
end

return service
