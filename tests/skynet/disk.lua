-- A node's files, in memory. What isn't flushed is lost with the process, and a crash can cut a flush short.
local disk = {}

-- Returns the `io` and `os` of a process. `step()` may kill it, and from then on it changes nothing.
function disk.mount(contents, process, step)
  local File = {}
  File.__index = File

  function File:read()
    return self.inode.bytes
  end

  function File:write(bytes)
    self.buffer = self.buffer .. bytes
    return self
  end

  function File:flush()
    local bytes, inode = self.buffer, self.inode
    self.buffer = ""
    if process.disk_is_full then
      return nil, "No space left on device"
    end
    for _, half in ipairs(bytes == "" and {} or { bytes:sub(1, #bytes // 2), bytes:sub(#bytes // 2 + 1) }) do
      inode.bytes = inode.bytes .. (process.dead and "" or half)
      step()
    end
    return self
  end

  File.close, File.__close = File.flush, File.flush

  local function open(path, mode)
    if mode == "wb" then
      local inode = { bytes = "" }
      contents[path] = process.dead and contents[path] or inode
      return setmetatable({ inode = inode, buffer = "" }, File)
    elseif contents[path] then
      return setmetatable({ inode = contents[path], buffer = "" }, File)
    end
    return nil, path .. ": No such file or directory", 2
  end

  local function rename(from, to)
    if not process.dead then
      contents[to], contents[from] = contents[from], nil
      step()
    end
    return true
  end

  return { open = open }, { rename = rename, remove = function(path) return rename("", path) end }
end

return disk
