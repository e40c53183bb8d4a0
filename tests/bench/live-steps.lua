-- The live zone in a Lua game that moves everyone in every tick. Only the guards' minds differ between the modes:
-- Trigmap, told in "tables" or in "numbers"; or by hand, on "events" or by a "heartbeat".
local mode, seconds, guard_count, hero_count = ...
local live = require "live"
local SIGHT, LEASH, REACH, CELL = live.SIGHT, live.LEASH, live.REACH, 2 * live.SIGHT
local STEP = live.GUARD_SPEED * live.TICK / 1000
local sqrt = math.sqrt

local guards, heroes, walking, fights = {}, {}, {}, 0
live.begin(guard_count)
for i = 1, guard_count do
  local x, y = live.place()
  guards[i] = { x = x, y = y, post_x = x, post_y = y, ready = 0, foe = false, task = false }
end
for i = 1, hero_count do
  local x, y = live.place()
  heroes[i] = { x = x, y = y, dx = 0, dy = 0, steps = 0 }
end

local function nothing() end
local on_heroes, on_step, on_home, on_blow, on_tick = nothing, nothing, nothing, nothing, nothing

local function with_trigmap()
  local host, by_unit, units = assert(require "trigmap".load_file("live.xml")):new_host(), {}, {}
  local function attack(_, unit, ticket, target)
    local guard = by_unit[unit]
    guard.foe, guard.task, walking[guard], fights = by_unit[target], ticket, true, fights + 1
  end
  local function move(_, unit, ticket, x, y)
    local guard = by_unit[unit]
    guard.foe, guard.post_x, guard.post_y, guard.task, walking[guard] = false, x, y, ticket, true
  end
  local function stop(_, unit) walking[by_unit[unit]] = nil end
  if mode == "numbers" then
    host:bind_order("attack", attack, stop, { unpacked = true }):bind_order("move", move, stop, { unpacked = true })
  else
    local function stop_order(_, order) stop(nil, order.unit) end
    host:bind_order("attack", function(_, order, target) attack(nil, order.unit, order.ticket, target) end, stop_order)
    host:bind_order("move", function(_, order, to) move(nil, order.unit, order.ticket, to.x, to.y) end, stop_order)
  end
  local world = assert(host:new_world { on_error = function(_, fault) error(fault.message) end })
  for _, guard in ipairs(guards) do
    guard.unit = world:unit_spawned("wolf", "wild", guard)
    by_unit[guard.unit] = guard
  end
  for i, hero in ipairs(heroes) do
    hero.unit = world:unit_spawned("hero", "heroes", hero)
    units[i], by_unit[hero.unit] = hero.unit, hero
  end
  world:advance(0)
  local unit_moved = world.unit_moved
  on_heroes = function() world:units_moved(units, heroes) end
  on_step = mode == "numbers" and function(guard) unit_moved(world, guard.unit, guard.x, guard.y) end
    or function(guard) world:unit_moved(guard.unit, guard) end
  on_home = function(guard) world:order_ended(guard.task) end
  on_blow = function(guard, foe) world:unit_damaged(foe.unit, guard.unit, 1, 99) end
  on_tick = function(now) world:advance(now) end
end

local function list_around(cells, thing)
  for column = (thing.x - SIGHT) // CELL, (thing.x + SIGHT) // CELL do
    for row = (thing.y - SIGHT) // CELL, (thing.y + SIGHT) // CELL do
      local key = column * 4096 + row
      local cell = cells[key] or {}
      cells[key], cell[#cell + 1] = cell, thing
    end
  end
end

local function by_hand()
  local function engage(guard, hero)
    guard.foe, guard.task, walking[guard], fights = hero, true, true, fights + 1
  end
  on_step = function(guard)
    if guard.foe and (guard.x - guard.post_x) ^ 2 + (guard.y - guard.post_y) ^ 2 > LEASH * LEASH then
      guard.foe = false
    end
  end
  on_home = function(guard) guard.task = false end
  if mode == "events" then
    local posts = {}
    for _, guard in ipairs(guards) do list_around(posts, guard) end
    on_heroes = function()
      for i = 1, hero_count do
        local hero = heroes[i]
        local x, y = hero.x, hero.y
        local near = posts[x // CELL * 4096 + y // CELL]
        for k = 1, near and #near or 0 do
          local guard = near[k]
          if not guard.task then
            local dx, dy = guard.x - x, guard.y - y
            if dx * dx + dy * dy <= SIGHT * SIGHT then engage(guard, hero) end
          end
        end
      end
    end
    return
  end
  on_tick = function(now)
    if now % 500 ~= 0 then return end
    local cells = {}
    for i = 1, hero_count do list_around(cells, heroes[i]) end
    for i = 1, guard_count do
      local guard = guards[i]
      local near = not guard.task and cells[guard.x // CELL * 4096 + guard.y // CELL]
      for k = 1, near and #near or 0 do
        local dx, dy = guard.x - near[k].x, guard.y - near[k].y
        if dx * dx + dy * dy <= SIGHT * SIGHT then
          engage(guard, near[k])
          break
        end
      end
    end
  end
end

if mode == "tables" or mode == "numbers" then with_trigmap() else by_hand() end

local figure = live.play(seconds, function(tick, now)
  local first, gap = live.turners(tick)
  for i = first, hero_count, gap do
    local hero = heroes[i]
    local x, y, steps = live.turn(hero.x, hero.y)
    hero.dx, hero.dy, hero.steps = (x - hero.x) / steps, (y - hero.y) / steps, steps
  end
  for i = 1, hero_count do
    local hero = heroes[i]
    if hero.steps > 0 then hero.x, hero.y, hero.steps = hero.x + hero.dx, hero.y + hero.dy, hero.steps - 1 end
  end
  on_heroes()
  for guard in pairs(walking) do
    local foe, x, y = guard.foe, guard.x, guard.y
    local dx, dy = (foe and foe.x or guard.post_x) - x, (foe and foe.y or guard.post_y) - y
    local distance = sqrt(dx * dx + dy * dy)
    if distance > (foe and REACH or STEP) then
      guard.x, guard.y = x + dx * STEP / distance, y + dy * STEP / distance
      on_step(guard)
    elseif not foe then
      guard.x, guard.y, walking[guard] = guard.post_x, guard.post_y, nil
      on_step(guard)
      on_home(guard)
    elseif now >= guard.ready then
      guard.ready = now + live.COOLDOWN
      on_blow(guard, foe)
    end
  end
  on_tick(now)
end)
return figure, fights
