-- Makes a zone's worlds: a new one, a recovered one, or one that is carried over to an edited map.
local Journal = require "trigmap.skynet.journal"
local maps = require "trigmap.skynet.maps"
local requests = require "trigmap.skynet.requests"

local worlds = {}

local function new_host(zone, map)
  local host = map:new_host()
  host:bind("log", function(_, text) zone:log(text) end)
  requests.bind(zone, host)
  if zone.game.bind then
    zone.game.bind(host, zone)
  end
  return host
end

local function options_of(zone, own)
  local options = {
    on_error = function(_, problem) zone:log(("%s:%s: %s"):format(problem.file, problem.line, problem.message)) end,
  }
  for _, source in ipairs { zone.game.world or {}, own, { data = zone } } do
    for key, value in pairs(source) do
      options[key] = value
    end
  end
  return options
end

local function made(world, ...)
  if not world then
    error((...), 0)
  end
  return world, ...
end

---@param zone trigmap.skynet.Zone
---@param map userdata
---@param now integer
---@return userdata world
function worlds.new(zone, map, now)
  -- Requests' ids depend on the seed, and must differ from zone to zone.
  local seed = now
  for index = 1, #zone.name do
    seed = (seed ~ zone.name:byte(index)) * 0x100000001b3
  end
  local host <close> = new_host(zone, map)
  return (made(host:new_world(options_of(zone, { seed = seed & math.maxinteger, start_time = now }))))
end

---@param zone trigmap.skynet.Zone
---@param old userdata A world, which is left as it is.
---@param map userdata
---@return userdata world
---@return table[] dropped
function worlds.carry_over(zone, old, map)
  local host <close> = new_host(zone, map)
  local world, _, dropped = made(host:restore(old:save(), options_of(zone, { carry_over = true })))
  for _, loss in ipairs(dropped) do
    zone:log(loss.message)
  end
  return world, dropped
end

local function recover(zone, map, recording)
  local host <close> = new_host(zone, map)
  local world, blob = made(host:recover(Journal.path_of(zone.folder, zone.name), recording, options_of(zone, {})))
  return world, blob
end

---@param zone trigmap.skynet.Zone
---@param map userdata
---@param recording string Perhaps of an earlier version of the map.
---@return userdata world
---@return string blob
---@return boolean carried_over
function worlds.recover(zone, map, recording)
  local fingerprint = Journal.fingerprint_of(recording)
  if fingerprint == map:fingerprint() then
    local world, blob = recover(zone, map, recording)
    return world, blob, false
  end
  local earlier <close> = maps.recall(zone.folder, fingerprint)
  local old <close>, blob = recover(zone, earlier, recording)
  return worlds.carry_over(zone, old, map), blob, true
end

return worlds
