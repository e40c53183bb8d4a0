-- Finds the node and the service of a zone, and calls them.
--
-- A reply starts with "done", "failed" or "absent". Only the last says that nothing was done, so only then is a call
-- repeated here.
local skynet = require "skynet"
local cluster = require "skynet.cluster"

local route = { NODE_SERVICE = ".trigmap" }

-- In skynet's hundredths of a second.
local REPLY_TIMEOUT, ABSENCE_TIMEOUT, ABSENCE_PAUSE = 1000, 500, 2

local layout
local nodes, addresses = {}, {} -- by zone: where it was last found

local function unwrap(status, ...)
  if status ~= "done" then
    error((...), 0)
  end
  return ...
end

local function wrap(ok, ...)
  return ok and "done" or "failed", ...
end

---Calls a function, and gives its outcome as a reply.
---@param body function
---@return any ...
function route.reply_of(body, ...)
  return wrap(pcall(body, ...))
end

-- A machine that has vanished closes no socket, and skynet would wait for it for ever.
local function call_remote(node, ...)
  local token, reply = {}, nil
  skynet.fork(function(...)
    reply = table.pack(pcall(cluster.call, node, route.NODE_SERVICE, ...))
    skynet.wakeup(token)
  end, ...)
  skynet.sleep(REPLY_TIMEOUT, token)
  if not reply or not reply[1] then
    error(("the node %s doesn't answer"):format(node), 0)
  end
  return table.unpack(reply, 2, reply.n)
end

---@return {node?: string, nodes: string[], nearest_first: string[], zones: string[], has_zone: table<string, boolean>}
function route.cluster()
  layout = layout or unwrap(skynet.call(route.NODE_SERVICE, "lua", "layout"))
  return layout
end

---@param node string
---@return any ...
function route.call_node(node, ...)
  if node == route.cluster().node then
    return unwrap(skynet.call(route.NODE_SERVICE, "lua", ...))
  end
  return unwrap(call_remote(node, ...))
end

---@param zone string
---@return string? node
function route.locate(zone)
  local known = route.cluster()
  if not known.has_zone[zone] then
    error(("there is no zone '%s'"):format(zone), 0)
  end
  for _, node in ipairs(known.nearest_first) do
    local ok, address = pcall(route.call_node, node, "address", zone)
    if ok and address then
      nodes[zone], addresses[zone] = node, node == known.node and address or nil
      return node
    end
  end
end

local function pause(zone, deadline)
  if skynet.now() >= deadline then
    error(("the zone '%s' isn't running on any node that answers"):format(zone), 0)
  end
  skynet.sleep(ABSENCE_PAUSE)
end

---Like `locate`, but waits a while for a zone that is starting or moving.
---@param zone string
---@param deadline? integer
---@return string node
function route.await(zone, deadline)
  deadline = deadline or skynet.now() + ABSENCE_TIMEOUT
  while true do
    local node = route.locate(zone)
    if node then
      return node
    end
    pause(zone, deadline)
  end
end

-- Another node's addresses mean other services after its restart, so its zones are called by name.
local function send(zone, node, ...)
  if node ~= layout.node then
    return unwrap(call_remote(node, "forward", zone, ...))
  elseif not addresses[zone] then
    return "absent"
  end
  return skynet.call(addresses[zone], "lua", ...)
end

---@param zone string
---@return any ...
function route.call_zone(zone, ...)
  local deadline = skynet.now() + ABSENCE_TIMEOUT
  while true do
    local reply = table.pack(pcall(send, zone, nodes[zone] or route.await(zone, deadline), ...))
    if reply[1] and reply[2] ~= "absent" then
      return unwrap(table.unpack(reply, 2, reply.n))
    end
    nodes[zone], addresses[zone] = nil, nil
    -- With these words skynet says that the service has gone, and that it sent nothing.
    if not reply[1] and not tostring(reply[2]):find("call to invalid address", 1, true) then
      error(reply[2], 0)
    end
    pause(zone, deadline)
  end
end

return route
