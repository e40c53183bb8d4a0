-- Carries a map's answered actions to the game's blocking handlers, and their answers back.
--
-- A request is committed before its handler starts, and stays in the zone's durable state until the handler has
-- returned. So it is made at least once, always with the same id, even if its run has ended or its player has left.
local skynet = require "skynet"
local retry = require "trigmap.skynet.retry"

local requests = {}

-- A handler fails as a callback does: with nil and a reason, or with false if the action has no type of answer.
local function answer(zone, id, name, results)
  local world, ticket = zone.world, zone.tickets[id]
  zone.durable.requests[id], zone.tickets[id], zone.requesting[id] = nil, nil, nil
  if not ticket or not world:awaited_action(ticket) then
    return
  end
  local has_type, value = zone.map:info("action", name).type ~= nil, results[1]
  local accepted = value or not (results.n > 1 or (value == false and not has_type))
  if accepted and has_type then
    accepted = zone:try("the answer to " .. name, world.answer, world, ticket, value)
  elseif accepted then
    world:answer(ticket)
  end
  if not accepted then
    world:refuse(ticket)
  end
end

-- A forked function starts only when the act that forked it is over, and so has been committed.
local function start(zone, id)
  if zone.requesting[id] then
    return
  end
  zone.requesting[id] = true
  local request = zone.durable.requests[id]
  skynet.fork(retry, ("the request %s of %s"):format(request.name, zone.name), function()
    if zone.stopped then
      return
    end
    local handler = (zone.game.requests or {})[request.name] or error("the game has no handler for it", 0)
    local results = table.pack(handler(id, skynet.unpack(request.args)))
    if not zone.stopped then
      zone:act(answer, id, request.name, results)
    end
  end)
end

---Binds each of the game's requests that the map knows.
---@param zone trigmap.skynet.Zone
---@param host userdata
function requests.bind(zone, host)
  for name in pairs(zone.game.requests or {}) do
    if host:map():info("action", name) then
      host:bind(name, function(world, ...)
        local ticket, id = world:defer()
        zone.tickets[id] = ticket
        zone.durable.requests[id] = { name = name, args = skynet.packstring(...) }
        start(zone, id)
      end)
    end
  end
end

---Goes on with the requests of a recovered zone.
---@param zone trigmap.skynet.Zone
function requests.resume(zone)
  for id in pairs(zone.durable.requests) do
    start(zone, id)
  end
end

return requests
