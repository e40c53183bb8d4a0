-- A game for sessions.js to attach to, on standard input and output. A line that isn't the protocol's is an order of
-- the test's: "advance TIME", or "reload FILE".
local trigmap = require "trigmap"
local path, allowed = arg[1], arg[2] == "allowed"

local function host_of(file)
  local host = assert(trigmap.load_file(file)):new_host()
  host:bind_order("move", function() end)
  host:bind_order("attack", function() end)
  return host
end

local world = assert(host_of(path):new_world())

local function read_message(line)
  local length = tonumber(line:match("^Content%-Length: (%d+)"))
  return line .. io.read(2 + length)
end

world:debug_start {
  send = function(bytes)
    io.write(bytes)
    io.flush()
  end,
  wait = allowed and function()
    local line = io.read("L")
    return line and read_message(line)
  end or nil,
  allow_changes = allowed,
}

for line in io.lines(nil, "L") do
  local order, word = line:match("^(%l+) (%S+)")
  if order == "advance" then
    world:advance(tonumber(word))
  elseif order == "reload" then
    local old <close> = world
    world = assert(host_of(word):restore(old:save(), { carry_over = true }))
    world:debug_take_over(old)
  else
    assert(world:debug_receive(read_message(line)))
  end
end
