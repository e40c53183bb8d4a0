-- The damage events of damage.lua in a game that is itself in Lua. It calls that "handler", or tells Trigmap in
-- "calls" or in "lists". Returns the nanoseconds for a hit.
local mode, hit_count = ...
local UNITS <const>, PER_TICK <const>, DRAWN <const> = 10000, 200, 100000

local seed, victims, sources, amounts, lives = 1, {}, {}, {}, {}
local function draw(bound)
  seed = seed * 48271 % 2147483647
  return seed % bound + 1
end
for i = 1, DRAWN do victims[i], sources[i], amounts[i], lives[i] = draw(UNITS), draw(UNITS), draw(50), draw(1000) end

local function with_handler()
  local result, damaged = assert(loadfile("damage.lua"))("", 1, 0, UNITS)
  return result, function(first)
    for i = first, first + PER_TICK - 1 do damaged(victims[i], sources[i], amounts[i], lives[i]) end
  end
end

local function with_trigmap()
  local world = assert(assert(require "trigmap".load_file("damage.xml")):new_host():new_world())
  local units, hits = {}, {}
  for n = 0, UNITS - 1 do units[n + 1] = world:unit_spawned("soldier", "side_" .. n % 4, { n % 1000, n // 1000 }) end
  for i = 1, DRAWN do victims[i], sources[i] = units[victims[i]], units[sources[i]] end
  world:advance(0)
  local function result()
    local sum = world:get_variable("result") + world:get_variable("total")
    for n, unit in ipairs(units) do sum = sum + world:get_field(unit, "rage") * n end
    return sum
  end
  local unit_damaged = world.unit_damaged
  return result, mode == "calls" and function(first, now)
    for i = first, first + PER_TICK - 1 do unit_damaged(world, victims[i], sources[i], amounts[i], lives[i]) end
    world:advance(now)
  end or function(first, now)
    local last = 0
    for i = first, first + PER_TICK - 1 do
      last = last + 4
      hits[last - 3], hits[last - 2], hits[last - 1], hits[last] = victims[i], sources[i], amounts[i], lives[i]
    end
    world:units_damaged(hits)
    world:advance(now)
  end
end

local result, play_tick = (mode == "handler" and with_handler or with_trigmap)()
local start = os.clock()
for tick = 0, hit_count // PER_TICK - 1 do play_tick(tick * PER_TICK % DRAWN + 1, tick * 50) end
return (os.clock() - start) * 1e9 / hit_count, result()
