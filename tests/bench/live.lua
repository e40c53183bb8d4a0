-- The rules of the live zone, which live.h has for C. A guard notices a hero in its sight, chases it and strikes when
-- in reach, gives up at its leash, and walks home. A hero picks a new way every five seconds.
local live = {
  SIGHT = 8, LEASH = 15, REACH = 2, GUARD_SPEED = 4, HERO_SPEED = 6, COOLDOWN = 1000, TICK = 100, TICKS_PER_TURN = 50,
}
local sqrt, cos, sin, min, max, floor = math.sqrt, math.cos, math.sin, math.min, math.max, math.floor
local seed, side = 1, 0

local function draw()
  seed = seed * 48271 % 2147483647
  return seed / 2147483647
end

function live.begin(guard_count)
  side = sqrt(guard_count * 160)
  return side
end

function live.place()
  return draw() * side, draw() * side
end

-- Where a hero goes next, and in how many ticks.
function live.turn(x, y)
  local angle, way = draw() * 2 * math.pi, live.HERO_SPEED * live.TICKS_PER_TURN * live.TICK / 1000
  local to_x, to_y = min(max(x + way * cos(angle), 0), side), min(max(y + way * sin(angle), 0), side)
  return to_x, to_y, max(floor(sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2) / way * live.TICKS_PER_TURN + 0.5), 1)
end

-- The first hero that turns in this tick, and the gap to the next one. In the first tick all do.
function live.turners(tick)
  if tick == 1 then return 1, 1 end
  return tick % live.TICKS_PER_TURN + 1, live.TICKS_PER_TURN
end

-- Plays, and returns the microseconds for a game second.
function live.play(seconds, on_tick)
  collectgarbage()
  local start = os.clock()
  for tick = 1, seconds * 1000 / live.TICK do on_tick(tick, tick * live.TICK) end
  return (os.clock() - start) * 1e6 / seconds
end

return live
