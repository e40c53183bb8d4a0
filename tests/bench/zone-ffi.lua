-- The heartbeat of zone.lua for LuaJIT: guards and grid are C arrays, and the players are read where the host has them.
local mode, guard_count, player_count, side = ...
local ffi = require("ffi")

local SIGHT, CELL = 8, 16
local floor = math.floor
local marked = mode == "ffi-marked"
local columns = floor(side / CELL) + 3
local spot_pointer = ffi.typeof("const struct { double x, y, z; } *")
local guards = ffi.new("struct { double x, y; int32_t cell, foe; }[?]", guard_count)
local grid = ffi.new("int32_t[?]", columns * (columns + 1) + 1)
local entries = ffi.new("struct { int32_t player, cell, next; }[?]", 4 * player_count + 1)
local added, entry_count, alert = 0, 0, 0

local function cell_at(x, y)
  return floor(y / CELL + 1) * columns + floor(x / CELL + 1)
end

local function add_guard(x, y)
  guards[added] = {x, y, marked and cell_at(x, y) or cell_at(x - SIGHT, y - SIGHT), -1}
  added = added + 1
end

local function enter(cell, player)
  entry_count = entry_count + 1
  local entry = entries[entry_count]
  entry.player, entry.cell, entry.next = player, cell, grid[cell]
  grid[cell] = entry_count
end

local function place_players(players)
  for i = 1, entry_count do grid[entries[i].cell] = 0 end
  entry_count = 0
  for i = 0, player_count - 1 do
    local x, y = players[i].x, players[i].y
    if marked then
      local cell = cell_at(x - SIGHT, y - SIGHT)
      enter(cell, i)
      enter(cell + 1, i)
      enter(cell + columns, i)
      enter(cell + columns + 1, i)
    else
      enter(cell_at(x, y), i)
    end
  end
end

local function sees(guard, player)
  local dx, dy = player.x - guard.x, player.y - guard.y
  return dx * dx + dy * dy <= SIGHT * SIGHT
end

local function look(guard, players, entry)
  while entry ~= 0 and guard.foe < 0 do
    local player = entries[entry].player
    if sees(guard, players[player]) then guard.foe, alert = player, alert + 1 end
    entry = entries[entry].next
  end
end

local function beat(players)
  players = ffi.cast(spot_pointer, players)
  place_players(players)
  for i = 0, added - 1 do
    local guard = guards[i]
    if guard.foe >= 0 and not sees(guard, players[guard.foe]) then
      guard.foe, alert = -1, alert - 1
    end
    local cell = guard.cell
    if grid[cell] ~= 0 then look(guard, players, grid[cell]) end
    if not marked then
      if grid[cell + 1] ~= 0 then look(guard, players, grid[cell + 1]) end
      if grid[cell + columns] ~= 0 then look(guard, players, grid[cell + columns]) end
      if grid[cell + columns + 1] ~= 0 then look(guard, players, grid[cell + columns + 1]) end
    end
  end
end

return function() return alert end, beat, add_guard
