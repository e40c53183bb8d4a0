-- The game of game.c and play.c in Lua: it owns positions, life and damage, and the map directs it.
local trigmap = require "trigmap"

local TICK, CASTING_TIME = 250, 1000
local SPELL_POWER = { fireball = 60, spark = 10 }

local now = 0
local entities = {} -- in order of creation, since the order of facts matters
local entity_of = {} -- by unit

local function say(format, ...)
  print(("%.2f " .. format):format(now / 1000, ...))
end

-- The game's one rule of damage, for its own spells and for the map's <damage> alike.
local function hurt(world, unit, amount, source)
  local victim = entity_of[unit]
  local taken = math.max(amount - victim.armour, 0)
  victim.life = math.max(victim.life - taken, 0)
  if victim.life == 0 and victim.can_cheat_death then
    victim.can_cheat_death, victim.life = false, 1
    say("%s cheats death", world:unit_name(unit))
  end
  world:unit_damaged(unit, source, taken, victim.life)
  if victim.life == 0 then
    victim.alive = false
    world:unit_died(unit, source)
  end
end

local host = assert(trigmap.load_file(arg[1] or "crypt.xml")):new_host()

host:bind("damage", hurt)
host:bind("log", function(_, text) say("%s", text) end)
host:bind("drop_loot", function(_, item, at) say("item %d drops at %g, %g", item, at.x, at.y) end)

host:bind("create_unit", function(world, unit, _, owner, at)
  local entity = { unit = unit, owner = owner, alive = true, can_cheat_death = owner == "party", x = at.x, y = at.y }
  for _, field in ipairs { "speed", "life", "armour" } do
    entity[field] = world:get_field(unit, field)
  end
  entities[#entities + 1], entity_of[unit] = entity, entity
end)

host:bind("top_threat", function(world, of)
  local asker, top = assert(entity_of[of], "top_threat needs a unit"), nil
  for _, other in ipairs(entities) do
    if other.alive and world:are_enemies(asker.owner, other.owner) and (not top or other.life > top.life) then
      top = other
    end
  end
  return top and top.unit
end)

-- An order's start gives its entity a step function, which returns true when the order is done.
local function start(order, step)
  local entity = entity_of[order.unit]
  entity.ticket, entity.step = order.ticket, step
end

local function stop(_, order)
  entity_of[order.unit].step = nil
end

host:bind_order("move", function(world, order, to)
  start(order, function(entity)
    local dx, dy = to.x - entity.x, to.y - entity.y
    local left, stride = math.sqrt(dx * dx + dy * dy), entity.speed * TICK / 1000
    local part = left <= stride and 1 or stride / left
    entity.x, entity.y = entity.x + dx * part, entity.y + dy * part
    world:unit_moved(entity.unit, entity)
    return part == 1
  end)
end, stop)

host:bind_order("cast", function(world, order, spell, target)
  local ends = world:now() + CASTING_TIME
  start(order, function(entity)
    if now >= ends and entity_of[target].alive then
      hurt(world, target, SPELL_POWER[spell], entity.unit)
    end
    return now >= ends
  end)
end, stop)

local world <close> = assert(host:new_world {
  on_error = function(_, fault) io.stderr:write(("%s:%d: %s\n"):format(fault.file, fault.line, fault.message)) end,
})

world:advance(now)
while not world:game_over() and now < 60000 do
  if now == 4750 then
    world:raise("item_used", "arthur", 4501)
  end
  now = now + TICK
  for _, entity in ipairs(entities) do
    if entity.alive and entity.step and entity:step() then
      entity.step = nil
      world:order_ended(entity.ticket, "done")
    end
  end
  world:advance(now)
end
print("winner: " .. (select(2, world:game_over()) or "none"))
