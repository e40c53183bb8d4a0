-- live-best.lua for LuaJIT, with everything in C arrays.
local _, seconds, guard_count, hero_count = ...
local ffi, live = require "ffi", require "live"
local SIGHT, LEASH, REACH, CELL = 8, 15, 2, 8
local STEP = live.GUARD_SPEED * live.TICK / 1000
local floor, sqrt = math.floor, math.sqrt

local columns = floor(live.begin(guard_count) / CELL) + 3
local guards = ffi.new("struct { double post_x, post_y, x, y; int32_t foe, ready, next; bool rests; }[?]", guard_count)
local heroes = ffi.new("struct { double x, y, dx, dy; int32_t steps, life; }[?]", hero_count)
local starts = ffi.new("int32_t[?]", columns * columns + 2)
local listed = ffi.new("int32_t[?]", 9 * guard_count)
local chasers, homecomers = ffi.new("int32_t[?]", guard_count), ffi.new("int32_t[64]", -1)
local chaser_count, fights = 0, 0

local function cell_at(x, y)
  return floor(y / CELL + 1) * columns + floor(x / CELL + 1)
end

local function each_listing(visit)
  for i = 0, guard_count - 1 do
    local corner = cell_at(guards[i].post_x - SIGHT, guards[i].post_y - SIGHT)
    for k = 0, 8 do visit(corner + floor(k / 3) * columns + k % 3, i) end
  end
end

for i = 0, guard_count - 1 do
  guards[i].post_x, guards[i].post_y = live.place()
  guards[i].rests = true
end
each_listing(function(cell) starts[cell] = starts[cell] + 1 end)
for cell = 1, columns * columns + 1 do starts[cell] = starts[cell] + starts[cell - 1] end
each_listing(function(cell, i)
  starts[cell] = starts[cell] - 1
  listed[starts[cell]] = i
end)
for i = 0, hero_count - 1 do heroes[i].x, heroes[i].y = live.place() end

local function move_heroes(tick)
  local first, gap = live.turners(tick)
  for i = first - 1, hero_count - 1, gap do
    local hero = heroes[i]
    local x, y, steps = live.turn(hero.x, hero.y)
    hero.dx, hero.dy, hero.steps = (x - hero.x) / steps, (y - hero.y) / steps, steps
  end
  for i = 0, hero_count - 1 do
    local hero = heroes[i]
    if hero.steps > 0 then hero.x, hero.y, hero.steps = hero.x + hero.dx, hero.y + hero.dy, hero.steps - 1 end
    local x, y = hero.x, hero.y
    local cell = cell_at(x, y)
    for k = starts[cell], starts[cell + 1] - 1 do
      local guard = guards[listed[k]]
      local dx, dy = guard.post_x - x, guard.post_y - y
      if guard.rests and dx * dx + dy * dy <= SIGHT * SIGHT then
        guard.rests, guard.foe, guard.x, guard.y = false, i, guard.post_x, guard.post_y
        chasers[chaser_count], chaser_count, fights = listed[k], chaser_count + 1, fights + 1
      end
    end
  end
end

local function chase(tick, now)
  for i = chaser_count - 1, 0, -1 do
    local guard = guards[chasers[i]]
    local foe = heroes[guard.foe]
    local dx, dy = foe.x - guard.x, foe.y - guard.y
    local square = dx * dx + dy * dy
    if square > REACH * REACH then
      local share = STEP / sqrt(square)
      guard.x, guard.y = guard.x + dx * share, guard.y + dy * share
      square = (guard.x - guard.post_x) ^ 2 + (guard.y - guard.post_y) ^ 2
      if square > LEASH * LEASH then
        local due = (tick + math.ceil(sqrt(square) / STEP)) % 64
        guard.next, homecomers[due], chaser_count = homecomers[due], chasers[i], chaser_count - 1
        chasers[i] = chasers[chaser_count]
      end
    elseif now >= guard.ready then
      guard.ready, foe.life = now + live.COOLDOWN, 99
    end
  end
end

local figure = live.play(seconds, function(tick, now)
  move_heroes(tick)
  chase(tick, now)
  while homecomers[tick % 64] >= 0 do
    local guard = guards[homecomers[tick % 64]]
    guard.rests, homecomers[tick % 64] = true, guard.next
  end
end)
return figure, fights
