-- Which zones a node owns, and how one passes to another node.
--
-- Each move raises the zone's epoch. A node writes down that a zone is leaving before it sends it, and never runs it
-- again in that epoch. It takes a zone only in a later epoch than it has seen, so a repeated offer changes nothing.
local skynet = require "skynet"
local queue = require "skynet.queue"
local files = require "trigmap.skynet.files"
local Journal = require "trigmap.skynet.journal"
local maps = require "trigmap.skynet.maps"
local retry = require "trigmap.skynet.retry"
local route = require "trigmap.skynet.route"

---@class trigmap.skynet.Placement
---@field addresses table<string, integer> The services of the zones that run here.
---@field records table<string, {epoch: integer, leaving_for?: string, gone?: boolean}> By zone, as on disk.
---@field exclusively fun(body: function, ...): ... Openings, departures and reloads take turns.
local Placement = {}
Placement.__index = Placement

---@param node string
---@param config trigmap.skynet.Config
---@param loaded table<string, userdata> The current maps, by name.
---@return trigmap.skynet.Placement
function Placement.new(node, config, loaded)
  local path = config.folder .. "/zones"
  local bytes = files.read(path)
  return setmetatable({
    node = node, config = config, maps = loaded, path = path, addresses = {}, exclusively = queue(),
    records = bytes and files.decode(bytes, path) or {},
  }, Placement)
end

-- The disk goes first, so that a failed write changes nothing.
local function write_record(self, zone, record)
  local records = { [zone] = record }
  for name, other in pairs(self.records) do
    records[name] = records[name] or other
  end
  files.replace(self.path, files.encode(records))
  self.records = records
end

local function owns(self, zone)
  local record = self.records[zone]
  return record and not record.leaving_for and not record.gone
end

local function launch(self, zone, may_create)
  local token = self.maps[self.config.zones[zone].map]:share()
  local address = skynet.newservice(self.config.service, zone)
  local status, problem = skynet.call(address, "lua", "open",
    { name = zone, folder = self.config.folder, token = token, may_create = may_create })
  if status ~= "done" then
    error(problem, 0)
  end
  self.addresses[zone] = address
end

local function open(self, zone)
  if owns(self, zone) and not self.addresses[zone] then
    launch(self, zone, false)
  end
end

---Opens a zone that this node owns. If that fails, it goes on trying in the background.
---@param zone string
function Placement:keep_open(zone)
  if not pcall(self.exclusively, open, self, zone) then
    skynet.fork(retry, "opening the zone " .. zone, function() self.exclusively(open, self, zone) end)
  end
end

-- The other nodes are asked first, or an edited configuration or an emptied folder would make a second zone of a name.
local function create(self, zone)
  for _, node in ipairs(self.config.nodes) do
    if node ~= self.node and route.call_node(node, "knows", zone) then
      return skynet.error(("the zone %s isn't made here, as the node %s has had it"):format(zone, node))
    end
  end
  self.exclusively(function()
    if not self.addresses[zone] then
      launch(self, zone, true)
    end
    if not self.records[zone] then
      write_record(self, zone, { epoch = 1 })
    end
  end)
end

local function send_away(self, zone, record)
  local folder = self.config.folder
  local path = Journal.path_of(folder, zone)
  -- The zone may have come back by the time that its departure is acknowledged.
  retry(("moving the zone %s to %s"):format(zone, record.leaving_for), function()
    if self.records[zone] == record then
      local recording = files.read(path) or error(path .. " is missing", 0)
      local sources = files.read(maps.path_of(folder, Journal.fingerprint_of(recording)))
      route.call_node(record.leaving_for, "adopt", zone, record.epoch, recording, sources)
    end
    if self.records[zone] == record then
      write_record(self, zone, { epoch = record.epoch, gone = true })
      os.remove(path)
    end
  end)
end

---Recovers the node's zones, goes on with its moves, and makes the zones that start here.
function Placement:start()
  for zone, first in pairs(self.config.zones) do
    local record = self.records[zone]
    if record and record.leaving_for then
      skynet.fork(send_away, self, zone, record)
    elseif record and record.gone then
      os.remove(Journal.path_of(self.config.folder, zone))
    elseif record then
      self:keep_open(zone)
    elseif first.node == self.node then
      skynet.fork(retry, "making the zone " .. zone, function() create(self, zone) end)
    end
  end
end

---@param zone string
---@param to string
function Placement:move(zone, to)
  local record = self.exclusively(function()
    local address = owns(self, zone) and self.addresses[zone] or error("the zone has left this node meanwhile", 0)
    write_record(self, zone, { epoch = self.records[zone].epoch + 1, leaving_for = to })
    self.addresses[zone] = nil
    -- Whether the zone stops or has halted, its recording holds all that it committed.
    pcall(skynet.call, address, "lua", "stop")
    return self.records[zone]
  end)
  send_away(self, zone, record)
end

---@param zone string
---@param epoch integer
---@param recording string
---@param sources? string The copy of the map that it was recorded on.
function Placement:adopt(zone, epoch, recording, sources)
  local folder, record = self.config.folder, self.records[zone]
  if record and record.epoch >= epoch then
    return
  end
  if sources then
    files.replace(maps.path_of(folder, Journal.fingerprint_of(recording)), sources)
  end
  files.replace(Journal.path_of(folder, zone), recording)
  write_record(self, zone, { epoch = epoch })
  self:keep_open(zone)
end

return Placement
