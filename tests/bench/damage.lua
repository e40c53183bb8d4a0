-- Damage events, with handlers indexed by unit type and by unit. In the mode "ffi", LuaJIT takes a whole tick's hits
-- at once, straight from the host's array.
local mode, type_count, other_count, unit_count = ...

local units, by_type = {}, {}
local hits, total = 0, 0

for type = 0, type_count - 1 do
  local least = 3 + type % 5
  by_type[type + 1] = {function(unit, source, amount)
    if amount > least and unit.life < 900 and source.owner ~= unit.owner then
      hits = hits + 1
      total = total + amount
      unit.rage = unit.rage + 1
    end
  end}
end

for n = 0, unit_count + other_count - 1 do
  units[n + 1] = {type = n % type_count + 1, owner = n % 4, life = 1000, rage = 0}
  if n >= unit_count then
    units[n + 1].handlers = {function() hits = hits + n end}
  end
end

local function damaged(id, source_id, amount, life)
  local unit, source = units[id], units[source_id]
  unit.life = life
  local handlers = by_type[unit.type]
  for i = 1, #handlers do handlers[i](unit, source, amount) end
  handlers = unit.handlers
  if handlers then
    for i = 1, #handlers do handlers[i](unit, source, amount) end
  end
end

local function result()
  local sum = hits + total
  for n = 1, unit_count do sum = sum + units[n].rage * n end
  return sum
end

if mode ~= "ffi" then return result, damaged end

local ffi = require("ffi")
local hit_pointer = ffi.typeof("const struct { int32_t unit, source; double amount, life; } *")
return result, function(array, count)
  array = ffi.cast(hit_pointer, array)
  for i = 0, count - 1 do
    local hit = array[i]
    damaged(hit.unit + 1, hit.source + 1, hit.amount, hit.life)
  end
end
