-- Letters from zone to zone, each opened exactly once and in order.
--
-- A letter is numbered and stays in the sender's outbox until it is acknowledged. The receiver remembers the highest
-- number from each zone. Both are committed together with what the letter did to the world.
local skynet = require "skynet"
local retry = require "trigmap.skynet.retry"
local route = require "trigmap.skynet.route"

local mail = {}
local BATCH = 64

local function forget(zone, to, count)
  local outbox = zone.durable.outboxes[to]
  zone.durable.outboxes[to] = table.move(outbox, count + 1, #outbox, 1, {})
  if count == #outbox then
    zone.durable.outboxes[to] = nil
  end
end

-- A forked function starts only when the act that forked it is over, and so has been committed.
local function start_delivery(zone, to)
  if zone.delivering[to] then
    return
  end
  zone.delivering[to] = true
  skynet.fork(retry, ("delivery from %s to %s"):format(zone.name, to), function()
    while zone.durable.outboxes[to] and not zone.stopped do
      local letters = table.move(zone.durable.outboxes[to], 1, BATCH, 1, {})
      route.call_zone(to, "deliver", zone.name, letters)
      if not zone.stopped then
        zone:act(forget, to, #letters)
      end
    end
    zone.delivering[to] = nil
  end)
end

---Only while the zone acts.
---@param zone trigmap.skynet.Zone
---@param to string
---@param kind string
---@param content table
function mail.post(zone, to, kind, content)
  local durable = zone.durable
  local letter = { number = durable.last_letter + 1, kind = kind, content = skynet.packstring(content) }
  durable.last_letter = letter.number
  durable.outboxes[to] = durable.outboxes[to] or {}
  table.insert(durable.outboxes[to], letter)
  start_delivery(zone, to)
end

---Goes on with the deliveries of a recovered zone.
---@param zone trigmap.skynet.Zone
function mail.resume(zone)
  for to in pairs(zone.durable.outboxes) do
    start_delivery(zone, to)
  end
end

---Opens the letters that are new. Only while the zone acts.
---@param zone trigmap.skynet.Zone
---@param from string
---@param letters table[]
---@param openers table<string, fun(zone: trigmap.skynet.Zone, content: table, from: string, number: integer)> By kind.
function mail.receive(zone, from, letters, openers)
  local received = zone.durable.received
  for _, letter in ipairs(letters) do
    if letter.number > (received[from] or 0) then
      openers[letter.kind](zone, skynet.unpack(letter.content), from, letter.number)
      received[from] = letter.number
      zone:apply_facts()
    end
  end
end

return mail
