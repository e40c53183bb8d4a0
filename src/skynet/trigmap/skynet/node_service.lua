-- The service that holds a node's maps and starts its zones, and that other nodes reach them through.
local skynet = require "skynet.manager"
local maps = require "trigmap.skynet.maps"
local Placement = require "trigmap.skynet.placement"
local route = require "trigmap.skynet.route"

local service = {}
local config, layout, placement
local current, pending = {}, {} -- maps by name: in use, and loaded for a reload
local handlers = {}

-- In hundredths of a second, so that a zone which halts at once doesn't do so in a tight loop.
local RESTART_PAUSE = 100

local function expect(condition, message, ...)
  return condition or error("trigmap.skynet: " .. message:format(...), 0)
end

local function lay_out(node)
  for key, kind in pairs { service = "string", nodes = "table", maps = "table", zones = "table" } do
    expect(type(config[key]) == kind, "the configuration's '%s' must be a %s", key, kind)
  end
  local result = { node = node, nodes = config.nodes, nearest_first = {}, zones = {}, has_zone = {}, has_node = {} }
  for _, name in ipairs(config.nodes) do
    table.insert(result.nearest_first, name == node and 1 or #result.nearest_first + 1, name)
    result.has_node[name] = true
  end
  for name, zone in pairs(config.zones) do
    expect(type(name) == "string" and name:find("^[%w_-]+$"),
      "the zone '%s' must be named with letters, digits, _ and -, as its file is", name)
    expect(config.maps[zone.map], "the zone '%s' has the unknown map '%s'", name, zone.map)
    expect(result.has_node[zone.node], "the zone '%s' has the unknown node '%s'", name, zone.node)
    table.insert(result.zones, name)
    result.has_zone[name] = true
  end
  table.sort(result.zones)
  return result
end

local function load(name)
  return maps.load(config.folder, expect(config.maps[name], "there is no map '%s'", name), config.load or {})
end

function handlers.layout()
  return layout
end

function handlers.knows(zone)
  return placement.records[zone] ~= nil
end

function handlers.address(zone)
  expect(layout.has_zone[zone], "the node %s has no zone '%s' in its configuration", layout.node, zone)
  return placement.addresses[zone]
end

function handlers.forward(zone, ...)
  local address = placement.addresses[zone]
  if not address then
    return "absent"
  end
  return skynet.call(address, "lua", ...)
end

function handlers.halted(zone, address)
  if placement.addresses[zone] == address then
    placement.addresses[zone] = nil
  end
  skynet.timeout(RESTART_PAUSE, function() placement:keep_open(zone) end)
end

function handlers.move(zone, to)
  expect(layout.has_node[to], "there is no node '%s'", to)
  if to ~= layout.node then
    -- A zone stands still from when it leaves until it is taken, so it leaves only for a node that is up and knows it.
    route.call_node(to, "address", zone)
    placement:move(zone, to)
  end
end

function handlers.adopt(...)
  placement:adopt(...)
end

function handlers.load(name)
  local map = load(name)
  if pending[name] then
    pending[name]:close()
  end
  pending[name] = map
  return map:fingerprint()
end

local function reload(name, fingerprint)
  if pending[name] and pending[name]:fingerprint() == fingerprint then
    current[name]:close()
    current[name], pending[name] = pending[name], nil
  end
  expect(current[name]:fingerprint() == fingerprint, "the map '%s' was edited again during the reload", name)
  local reports = {}
  for _, zone in ipairs(layout.zones) do
    local address = placement.addresses[zone]
    if address and config.zones[zone].map == name then
      local _, status, result = pcall(skynet.call, address, "lua", "reload", current[name]:share())
      reports[zone] = status == "done" and { dropped = result } or { error = tostring(result or status) }
    end
  end
  return reports
end

function handlers.reload(...)
  return placement.exclusively(reload, ...)
end

local function listen()
  skynet.dispatch("lua", function(_, _, message, ...) skynet.retpack(route.reply_of(handlers[message], ...)) end)
  skynet.register(route.NODE_SERVICE)
end

---@param configuration trigmap.skynet.Config
function service.start_client(configuration)
  config = configuration
  layout = lay_out(nil)
  listen()
end

---@param node string
---@param configuration trigmap.skynet.Config
function service.start(node, configuration)
  config = configuration
  layout = lay_out(node)
  expect(layout.has_node[node], "'%s' isn't one of the nodes", node)
  expect(type(config.folder) == "string", "the configuration's 'folder' must be a string")
  for name in pairs(config.maps) do
    current[name] = load(name)
  end
  placement = Placement.new(node, config, current)
  listen()
  placement:start()
end

return service
