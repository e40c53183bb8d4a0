-- Whole files, which the death of the process leaves either old or new.
local skynet = require "skynet"

local files = {}
local FORMAT = 1
local NO_SUCH_FILE = 2

---@param path string
---@return string? bytes Nil if there is no such file. Any other failure is an error, lest it pass for a fresh start.
function files.read(path)
  local file <close>, problem, code = io.open(path, "rb")
  if not file and code == NO_SUCH_FILE then
    return nil
  end
  return (assert(assert(file, problem):read("a")))
end

---@param path string
---@param bytes string
function files.replace(path, bytes)
  local file <close> = assert(io.open(path .. ".new", "wb"))
  assert(file:write(bytes))
  assert(file:flush())
  assert(os.rename(path .. ".new", path))
end

---@param value any What skynet can send.
---@return string
function files.encode(value)
  return skynet.packstring("trigmap.skynet", FORMAT, value)
end

---@param bytes string
---@param name string Stands for the bytes in an error.
---@return any
function files.decode(bytes, name)
  local ok, mark, format, value = pcall(skynet.unpack, bytes)
  if not ok or mark ~= "trigmap.skynet" or value == nil then
    error(name .. " is damaged, or wasn't written by trigmap.skynet", 0)
  elseif format ~= FORMAT then
    error(name .. " was written by a later release", 0)
  end
  return value
end

return files
