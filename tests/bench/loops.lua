-- The three routines of loops.xml.
local mode, size = ...

local result, army, routines = 0, {}, {}
for n = 0, size - 1 do army[n + 1] = {life = 1.0 + n % 100, rage = 0, alive = true} end

function routines.arithmetic(turns)
  local seed, sum = 1 + result % 1000, 0
  for _ = 1, turns do
    seed = seed * 48271 % 2147483647
    if seed % 8 < 7 then sum = sum + seed % 100 else sum = sum - 50 end
  end
  result = result + sum
end

function routines.lists(turns)
  local items, sum = {}, 0
  for i = 1, turns do items[i] = i * 3 end
  for i = 2, turns do items[i] = items[i] + items[i - 1] end
  for i = 1, #items do sum = sum + items[i] end
  result = result + sum
end

function routines.groups()
  local units, sum = army, 0
  for i = 1, #units do
    local unit = units[i]
    if unit.alive and unit.life < 50 then
      local rage = unit.rage + 1
      unit.rage = rage
      sum = sum + rage
    end
  end
  result = result + sum
end

return function() return result end, routines[mode]
