-- A zone's recording on disk, from which the zone is recovered.
local files = require "trigmap.skynet.files"

---@class trigmap.skynet.Journal
---@field private path string
---@field private world? userdata
---@field private file? file*
---@field private size integer
---@field private limit integer
local Journal = {}
Journal.__index = Journal

-- A recording is started afresh when it has grown by this much and by the size of its save, which keeps recovery quick.
Journal.growth = 1 << 20

---@param folder string
---@param zone string
---@return string
function Journal.path_of(folder, zone)
  return ("%s/%s.rec"):format(folder, zone)
end

---@param recording string
---@return integer fingerprint Of the map that it was recorded on.
function Journal.fingerprint_of(recording)
  return tonumber(recording:match("\nfingerprint (%x+)\n") or error("the recording is damaged", 0), 16)
end

---@param path string
---@return trigmap.skynet.Journal
function Journal.new(path)
  return setmetatable({ path = path, size = 0, limit = 0 }, Journal)
end

---@return string?
function Journal:read()
  return files.read(self.path)
end

---Replaces the recording by one that starts from the world as it is now.
---@param world userdata
---@param blob string
function Journal:restart(world, blob)
  if world:is_recording() then
    world:stop_recording()
  end
  self:close()
  local file = assert(io.open(self.path .. ".new", "wb"))
  self.file, self.world, self.size = file, world, 0
  world:start_recording(function(bytes)
    self.size = self.size + #bytes
    return file:write(bytes)
  end, { blob = blob })
  assert(file:flush())
  assert(os.rename(self.path .. ".new", self.path))
  self.limit = 2 * self.size + Journal.growth
end

---When this returns, a recovery gives this world with this blob.
---@param world userdata
---@param blob string
function Journal:commit(world, blob)
  if world ~= self.world or self.size > self.limit then
    return self:restart(world, blob)
  end
  world:checkpoint(blob)
  assert(self.file:flush())
end

function Journal:close()
  if self.file then
    self.file:close()
  end
  self.file, self.world = nil, nil
end

return Journal
