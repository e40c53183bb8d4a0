-- A zone: one world that changes in acts, each of which is committed whole before anything comes of it.
local skynet = require "skynet"
local Editor = require "trigmap.skynet.editor"
local files = require "trigmap.skynet.files"
local guard = require "trigmap.skynet.guard"
local Journal = require "trigmap.skynet.journal"
local mail = require "trigmap.skynet.mail"
local requests = require "trigmap.skynet.requests"
local route = require "trigmap.skynet.route"
local travel = require "trigmap.skynet.travel"
local worlds = require "trigmap.skynet.worlds"

---@class trigmap.skynet.Zone
---@field name string
---@field world userdata Replaced by a reload.
---@field map userdata Replaced by a reload.
---@field state table The game's own, which is committed with each act. It may hold what skynet can send.
---@field game trigmap.skynet.Game
---@field folder string
---@field stopped boolean
---@field editor? trigmap.skynet.Editor
---@field durable {last_letter: integer, outboxes: table, received: table, requests: table, left: table} Committed with
---each act. `left` has the players who have gone on from a finished game, whose world can no longer change.
---@field delivering table<string, boolean> By zone.
---@field requesting table<integer, boolean> By request id.
---@field tickets table<integer, integer> By request id.
local Zone = {}
Zone.__index = Zone

-- In milliseconds. skynet counts a timer's hundredths of a second in 32 bits.
local LONGEST_SLEEP = 24 * 3600 * 1000

local function clock()
  return skynet.starttime() * 1000 + skynet.now() * 10
end

local function nothing() end

local function blob_of(zone)
  return files.encode { durable = zone.durable, state = zone.state }
end

-- skynet's timers can't be cancelled, so a new one is set only if it is earlier, and one that was overtaken is ignored.
local function set_timer(zone)
  local due = zone.world:next_due()
  if not due or (zone.wakes_at and zone.wakes_at <= due) then
    return
  end
  local now = clock()
  local wakes_at = math.min(due, now + LONGEST_SLEEP)
  zone.wakes_at = wakes_at
  skynet.timeout(math.max(wakes_at - now + 9, 0) // 10, function()
    if zone.wakes_at == wakes_at and not zone.stopped then
      zone.wakes_at = nil
      zone:act(nothing)
    end
  end)
end

-- After a failure here the world may be ahead of its recording, so the zone must not go on from memory.
local function run_or_halt(zone, body)
  local ok, problem = guard.run(body)
  if not ok then
    zone:close()
    zone.on_halt(problem)
    error(problem, 0)
  end
end

local function start_world(zone, world, map, why)
  zone.world, zone.map, zone.tickets = world, map, {}
  run_or_halt(zone, function() (zone.game.on_start or nothing)(zone, why) end)
  zone:act(nothing)
end

---Recovers a zone from its recording, or makes it.
---@param game trigmap.skynet.Game
---@param opening {name: string, folder: string, may_create: boolean}
---@param map userdata
---@param on_halt fun(problem: any)
---@return trigmap.skynet.Zone
function Zone.open(game, opening, map, on_halt)
  local path = Journal.path_of(opening.folder, opening.name)
  local zone = setmetatable({
    name = opening.name, folder = opening.folder, game = game, on_halt = on_halt, layout = route.cluster(),
    journal = Journal.new(path), stopped = false, departures = {}, delivering = {}, requesting = {},
  }, Zone)
  local recording = zone.journal:read()
  if recording then
    local world, blob, carried_over = worlds.recover(zone, map, recording)
    local kept = files.decode(blob, path)
    zone.durable, zone.state = kept.durable, kept.state
    start_world(zone, world, map, carried_over and "reloaded" or "recovered")
    mail.resume(zone)
    requests.resume(zone)
  elseif opening.may_create then
    -- Numbers start from the time, so that a zone that is wiped and made again isn't taken to repeat old letters.
    zone.durable = { last_letter = clock() * 1000, outboxes = {}, received = {}, requests = {}, left = {} }
    zone.state = {}
    start_world(zone, worlds.new(zone, map, clock()), map, "new")
  else
    error(path .. " is missing", 0)
  end
  return zone
end

---Applies the facts that wait, with no time passing. Only while the zone acts, and not in a callback.
function Zone:apply_facts()
  self.world:advance(self.world:now())
end

-- A player is tried once in an act, or one who can't leave, and whose joining again sends them off, would never end it.
local function settle(zone)
  local index, tried = 0, {}
  repeat
    local due = zone.world:next_due()
    if due and due <= zone.world:now() then
      zone:apply_facts()
    end
    index = index + 1
    local departure = zone.departures[index]
    if departure and not tried[departure[1]] then
      tried[departure[1]] = true
      travel.depart(zone, table.unpack(departure))
    end
  until not departure
  zone.departures = {}
end

local function tell_of_walkers(zone)
  if zone.game.on_walked then
    for _, unit in ipairs(zone.world:take_arrivals()) do
      zone:try("on_walked", zone.game.on_walked, zone, unit)
    end
  end
end

---An act that is all or nothing: if the body raises an error, the zone halts and is recovered as it was before.
---@param body function
function Zone:transact(body)
  run_or_halt(self, function()
    self.world:advance(math.max(clock(), self.world:now()))
    tell_of_walkers(self)
    body()
    settle(self)
    self.journal:commit(self.world, blob_of(self))
    set_timer(self)
  end)
end

---Calls `body(zone, ...)` on a world that is up to date, applies its facts, commits, and returns its results.
---The body can't block. If it raises an error, what it did until then is kept.
---@param body fun(zone: trigmap.skynet.Zone, ...): ...
---@return any ...
function Zone:act(body, ...)
  if guard.is_on() then
    return body(self, ...)
  elseif self.stopped then
    error(("the zone '%s' has stopped on this node"):format(self.name), 2)
  end
  local args, results = table.pack(...), nil
  self:transact(function() results = table.pack(pcall(body, self, table.unpack(args, 1, args.n))) end)
  if not results[1] then
    error(results[2], 0)
  end
  return table.unpack(results, 2, results.n)
end

---Sends a player to another zone, at the end of this act. `on_arrive` is called there.
---@param player string
---@param to string
---@param options? {units?: boolean, at?: table} Whether the player's units go too, and where they arrive.
function Zone:hand_over(player, to, options)
  if not self.layout.has_zone[to] then
    error(("there is no zone '%s'"):format(to), 2)
  elseif not self.world:has_player(player) or self.durable.left[player] then
    error(("the zone '%s' has no player '%s'"):format(self.name, player), 2)
  end
  local departure = { player, to, skynet.unpack(skynet.packstring(options or {})) }
  self:act(function() table.insert(self.departures, departure) end)
end

---Raises an event once in each zone whose map has it, this one too.
---@param event string
function Zone:broadcast(event, ...)
  if type(event) ~= "string" then
    error("an event's name must be a string", 2)
  end
  local content = { event = event, args = table.pack(...) }
  self:act(function()
    for _, to in ipairs(self.layout.zones) do
      mail.post(self, to, "event", content)
    end
  end)
end

---Lets an editor debug the zone, which it never stops. Not in a callback.
---@param send fun(bytes: string) Takes the bytes for the editor, and can't block.
---@param options? {allow_changes?: boolean}
---@return trigmap.skynet.Editor? editor Or nil, if the zone has stopped or has an editor already.
function Zone:attach_editor(send, options)
  if not self.stopped and not self.editor then
    return Editor.attach(self, send, (options or {}).allow_changes or false)
  end
end

---@param text string
function Zone:log(text)
  skynet.error(("[%s] %s"):format(self.name, text))
end

---Calls a function, and logs its error if it raises one.
---@param what string
---@param body function
---@return boolean ok
function Zone:try(what, body, ...)
  local ok, problem = pcall(body, ...)
  if not ok then
    self:log(("%s failed: %s"):format(what, problem))
  end
  return ok
end

---Carries the zone over to an edited map. If that can't be done, it raises an error and the old world plays on.
---@param map userdata
---@return table[] dropped
function Zone:reload(map)
  self:act(nothing)
  local world, dropped = worlds.carry_over(self, self.world, map)
  if self.editor then
    world:debug_take_over(self.world)
  end
  self.world:close()
  self.map:close()
  start_world(self, world, map, "reloaded")
  return dropped
end

---Stops the zone, and leaves a recording that is quick to send and to recover.
function Zone:stop()
  run_or_halt(self, function() self.journal:restart(self.world, blob_of(self)) end)
  self:close()
end

---@private
function Zone:close()
  self.stopped = true
  if self.editor then
    self.editor:detach()
  end
  self.journal:close()
  self.world:close()
end

return Zone
