-- Loads maps, and keeps a copy of the sources of each version.
--
-- A recording can be recovered only on the map that it was made on, whose files may have been edited since.
local trigmap = require "trigmap"
local files = require "trigmap.skynet.files"

local maps = {}

---@param folder string
---@param fingerprint integer
---@return string
function maps.path_of(folder, fingerprint)
  return ("%s/%016x.map"):format(folder, fingerprint)
end

local function load(path, options, read)
  local all = { read = read }
  for key, value in pairs(options) do
    all[key] = value
  end
  local map, errors = trigmap.load_file(path, all)
  return map or error(errors, 0)
end

---Loads a map from the game's files, and keeps a copy of them in the folder.
---@param folder string
---@param path string
---@param options table
---@return userdata map
function maps.load(folder, path, options)
  local sources = {}
  local map = load(path, options, function(name)
    sources[name] = files.read(name)
    return sources[name]
  end)
  local copy = files.encode { path = path, options = options, files = sources }
  files.replace(maps.path_of(folder, map:fingerprint()), copy)
  return map
end

---Loads an earlier version of a map from its copy.
---@param folder string
---@param fingerprint integer
---@return userdata map
function maps.recall(folder, fingerprint)
  local path = maps.path_of(folder, fingerprint)
  local copy = files.decode(files.read(path) or error(path .. " is missing", 0), path)
  return load(copy.path, copy.options, function(name) return copy.files[name] end)
end

return maps
