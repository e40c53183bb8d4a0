-- The live zone by hand in Lua 5.4, as quick as we could write it. A resting guard is listed once in the cells that it
-- can see, and one that walks home takes no steps: it is only booked for the tick in which it arrives.
local _, seconds, guard_count, hero_count = ...
local live = require "live"
local SIGHT <const>, LEASH <const>, REACH <const>, CELL <const> = 8, 15, 2, 8
assert(SIGHT == live.SIGHT and LEASH == live.LEASH and REACH == live.REACH)

local cells, heroes, chasers, homecomers, fights = {}, {}, {}, {}, 0
local columns = live.begin(guard_count) // CELL + 3
for _ = 1, guard_count do
  local x, y = live.place()
  local guard = { post_x = x, post_y = y, rests = true, x = x, y = y, foe = false, ready = 0 }
  for column = (x - SIGHT) // CELL, (x + SIGHT) // CELL do
    for row = (y - SIGHT) // CELL, (y + SIGHT) // CELL do
      local key = row * columns + column
      local cell = cells[key] or {}
      cells[key], cell[#cell + 1] = cell, guard
    end
  end
end
for i = 1, hero_count do
  local x, y = live.place()
  heroes[i] = { x = x, y = y, dx = 0, dy = 0, steps = 0, life = 100 }
end
for tick = 0, 63 do homecomers[tick] = {} end

local function move_heroes(tick)
  local first, gap = live.turners(tick)
  for i = first, hero_count, gap do
    local hero = heroes[i]
    local x, y, steps = live.turn(hero.x, hero.y)
    hero.dx, hero.dy, hero.steps = (x - hero.x) / steps, (y - hero.y) / steps, steps
  end
  for i = 1, hero_count do
    local hero = heroes[i]
    local x, y, steps = hero.x, hero.y, hero.steps
    if steps > 0 then
      x, y = x + hero.dx, y + hero.dy
      hero.x, hero.y, hero.steps = x, y, steps - 1
    end
    local near = cells[y // CELL * columns + x // CELL]
    for k = 1, near and #near or 0 do
      local guard = near[k]
      if guard.rests then
        local dx, dy = guard.post_x - x, guard.post_y - y
        if dx * dx + dy * dy <= SIGHT * SIGHT then
          guard.rests, guard.foe, guard.x, guard.y = false, hero, guard.post_x, guard.post_y
          chasers[#chasers + 1], fights = guard, fights + 1
        end
      end
    end
  end
end

local function chase(tick, now)
  local sqrt, step, count = math.sqrt, live.GUARD_SPEED * live.TICK / 1000, #chasers
  for i = count, 1, -1 do
    local guard = chasers[i]
    local foe, x, y = guard.foe, guard.x, guard.y
    local dx, dy = foe.x - x, foe.y - y
    local square = dx * dx + dy * dy
    if square > REACH * REACH then
      local share = step / sqrt(square)
      x, y = x + dx * share, y + dy * share
      guard.x, guard.y = x, y
      dx, dy = x - guard.post_x, y - guard.post_y
      square = dx * dx + dy * dy
      if square > LEASH * LEASH then
        local booked = homecomers[(tick + math.ceil(sqrt(square) / step)) % 64]
        booked[#booked + 1], chasers[i] = guard, chasers[count]
        chasers[count], count = nil, count - 1
      end
    elseif now >= guard.ready then
      guard.ready, foe.life = now + live.COOLDOWN, 99
    end
  end
end

local figure = live.play(seconds, function(tick, now)
  move_heroes(tick)
  chase(tick, now)
  local booked = homecomers[tick % 64]
  for i = #booked, 1, -1 do booked[i].rests, booked[i] = true, nil end
end)
return figure, fights
