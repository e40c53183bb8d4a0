-- A light heartbeat: each guard checks on its foe, or looks for one in a grid of the players.
--
-- A cell is twice the sight wide, so a guard looks into a square of four. In the mode "marked", which works only
-- because all guards see equally far, each player is entered in four cells instead, and a guard looks into one.
local mode, _, player_count, side = ...

local SIGHT, CELL = 8, 16
local floor = math.floor
local marked = mode == "marked"
local columns = floor(side / CELL) + 3
local guards, alert = {}, 0
local players, grid, filled = {}, {}, {}
for i = 1, player_count do players[i] = {x = 0, y = 0} end
for cell = 1, columns * (columns + 1) + 1 do grid[cell] = false end

local function cell_at(x, y)
  return floor(y / CELL + 1) * columns + floor(x / CELL + 1) + 1
end

local function add_guard(x, y)
  guards[#guards + 1] = {x = x, y = y, cell = marked and cell_at(x, y) or cell_at(x - SIGHT, y - SIGHT), foe = false}
end

local function enter(cell, player)
  local list = grid[cell]
  if list then
    list[#list + 1] = player
  else
    grid[cell], filled[#filled + 1] = {player}, cell
  end
end

local function place_players(coordinates)
  for i = #filled, 1, -1 do grid[filled[i]], filled[i] = false, nil end
  for i = 1, player_count do
    local player, x, y = players[i], coordinates[2 * i - 1], coordinates[2 * i]
    player.x, player.y = x, y
    if marked then
      local cell = cell_at(x - SIGHT, y - SIGHT)
      enter(cell, player)
      enter(cell + 1, player)
      enter(cell + columns, player)
      enter(cell + columns + 1, player)
    else
      enter(cell_at(x, y), player)
    end
  end
end

local function sees(guard, player)
  local dx, dy = player.x - guard.x, player.y - guard.y
  return dx * dx + dy * dy <= SIGHT * SIGHT
end

local function seen_in(list, guard)
  for i = 1, #list do
    if sees(guard, list[i]) then return list[i] end
  end
  return false
end

local function beat(coordinates)
  place_players(coordinates)
  local grid, columns, marked, guards = grid, columns, marked, guards -- luacheck: ignore 431 (locals are quicker)
  for i = 1, #guards do
    local guard = guards[i]
    local foe = guard.foe
    if foe and not sees(guard, foe) then
      foe, guard.foe, alert = false, false, alert - 1
    end
    if not foe then
      local cell = guard.cell
      local a = grid[cell]
      foe = a and seen_in(a, guard)
      if not marked then
        local b, c, d = grid[cell + 1], grid[cell + columns], grid[cell + columns + 1]
        foe = foe or b and seen_in(b, guard) or c and seen_in(c, guard) or d and seen_in(d, guard)
      end
      if foe then guard.foe, alert = foe, alert + 1 end
    end
  end
end

return function() return alert end, beat, add_guard
