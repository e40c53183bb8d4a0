-- The live zone from Lua, by a game that reports each walk once.
local _, seconds, guard_count, hero_count = ...
local live = require "live"
local GUARD_SPEED, HERO_SPEED, REACH = live.GUARD_SPEED, live.HERO_SPEED, live.REACH

local heroes, foe_of, ticket_of, ready_at, striking, fights = {}, {}, {}, {}, {}, 0
local host = assert(require "trigmap".load_file("live.xml")):new_host()

local function stop(world, unit)
  foe_of[unit], ticket_of[unit] = false, false
  world:unit_stops(unit)
end

host:bind_order("attack", function(world, unit, _, target)
  foe_of[unit], fights = target, fights + 1
  world:unit_follows(unit, target, GUARD_SPEED, REACH)
end, stop, { unpacked = true })
host:bind_order("move", function(world, unit, ticket, x, y)
  ticket_of[unit] = ticket
  world:unit_walks(unit, x, y, GUARD_SPEED)
end, stop, { unpacked = true })

local world <close> = assert(host:new_world { on_error = function(_, fault) error(fault.message) end })
live.begin(guard_count)
for _ = 1, guard_count do
  local unit = world:unit_spawned("wolf", "wild", { live.place() })
  foe_of[unit], ticket_of[unit], ready_at[unit] = false, false, 0
end
for i = 1, hero_count do
  local x, y = live.place()
  heroes[i] = { unit = world:unit_spawned("hero", "heroes", { x, y }), x = x, y = y }
end
world:advance(0)

local function is_in_reach(unit, foe)
  local x, y = world:unit_position(unit)
  local foe_x, foe_y = world:unit_position(foe)
  return (x - foe_x) ^ 2 + (y - foe_y) ^ 2 <= REACH * REACH
end

local figure = live.play(seconds, function(tick, now)
  local first, gap = live.turners(tick)
  for i = first, hero_count, gap do
    local hero = heroes[i]
    hero.x, hero.y = live.turn(world:unit_position(hero.unit))
    world:unit_walks(hero.unit, hero.x, hero.y, HERO_SPEED)
  end
  world:advance(now)
  local arrivals = world:take_arrivals()
  for i = 1, #arrivals do
    local unit = arrivals[i]
    if foe_of[unit] then
      striking[unit] = true
    elseif ticket_of[unit] then
      world:order_ended(ticket_of[unit])
      ticket_of[unit] = false
    end
  end
  for unit in pairs(striking) do
    local foe = foe_of[unit]
    if not foe or (now >= ready_at[unit] and not is_in_reach(unit, foe)) then
      striking[unit] = nil
    elseif now >= ready_at[unit] then
      ready_at[unit] = now + live.COOLDOWN
      world:unit_damaged(foe, unit, 1, 99)
    end
  end
end)
return figure, fights
