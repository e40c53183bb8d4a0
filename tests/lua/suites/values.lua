-- How each of a map's types looks in Lua, both ways.
local kit = require "kit"
local test, same, fails = kit.test, kit.same, kit.fails

local function point(x, y)
  return { x = x, y = y, z = 0 }
end

local function circle(x, y, radius)
  local low, high = point(x - radius, y - radius), point(x + radius, y + radius)
  return { { kind = "circle", center = point(x, y), radius = radius, low = low, high = high } }
end

-- A variable, its first value, and another one.
local variables = {
  { "gold", 5, math.maxinteger },
  { "hero", 1, nil },
  { "a_bool", true, false },
  { "a_real", 0.3, -2.5 },
  { "a_duration", 1500, 1 },
  { "a_text", "你好", "" },
  { "a_point", { x = 10, y = 0.5, z = 2 }, point(1, 2) },
  { "a_region", "yard", circle(0, 0, 1) },
  { "a_made_region", circle(3, 4, 5), "strip" },
  { "a_path", "route", nil },
  { "a_group", { 1, 2 }, {} },
  { "a_unit_list", { 1, false, 2 }, { false, 3 } },
  { "a_unit_type", "hydra", "dragon" },
  { "a_tag", "infantry", "bosses" },
  { "a_player", "blue", "red" },
  { "a_trigger", "spare", nil },
  { "a_timer", "bomb", nil },
  { "an_objective", "survive", nil },
  { "a_button", "ready", nil },
  { "a_behavior", "guard", nil },
  { "a_spell", "cleave", "fireball" },
  { "an_item", 7, 9 },
  { "a_squad", { kind = "marine", leader = 2 }, { kind = "hydra" } },
  { "a_table", { easy = 3, hard = 1 }, { easy = 0, hard = 9 } },
  { "a_list", { { 1, 2 }, { 3 } }, { {}, { 4 } } },
}

local function start()
  return kit.start(kit.everything():new_host())
end

for _, variable in ipairs(variables) do
  local name, first, other = variable[1], variable[2], variable[3]
  test(name .. " is read and set", function()
    local world <close> = start()
    same(world:get_variable(name), first)
    world:set_variable(name, other)
    kit.settle(world)
    same(world:get_variable(name), other)
  end)
end

test("names and short forms stand for units, points, paths and options", function()
  local world <close> = start()
  local function round_trip(name, value)
    world:set_variable(name, value)
    kit.settle(world)
    return world:get_variable(name)
  end
  same(round_trip("hero", "hiss"), 3)
  same(round_trip("a_point", { 1, 2 }), point(1, 2))
  same(round_trip("a_point", setmetatable({}, { __index = point(5, 6) })), point(5, 6))
  same(round_trip("a_point", "gate").z, 2)
  same(round_trip("a_spell", 133), "fireball")
  same({ math.type(round_trip("a_real", 2)), math.type(round_trip("gold", 2.0)) }, { "float", "integer" })
end)

test("a wrong value is an error that names it, and changes nothing", function()
  local world <close> = start()
  local loop = {}
  loop[1] = loop
  for _, case in ipairs {
    { "gold", "5", "gold: number expected, got string" },
    { "gold", 1.5, "whole number expected, got 1.5" },
    { "gold", nil, "number expected, got nil" },
    { "a_bool", 1, "boolean expected" },
    { "a_real", 0 / 0, "set_variable: " },
    { "a_text", "\xff", "UTF-8" },
    { "a_point", { x = 1 }, "a_point.y: number expected, got nil" },
    { "a_spell", "frost", "spell has no 'frost'" },
    { "a_player", "green", "no player named 'green'" },
    { "a_tag", "marine", "no tag named 'marine'" },
    { "hero", 1.5, "unit expected" },
    { "hero", 1 << 40, "set_variable: " },
    { "a_group", { 1, nil, 2 }, "holes" },
    { "a_group", { first = 1 }, "the key 'first'" },
    { "a_squad", { kind = "hydra", size = 2 }, "squad has no 'size'" },
    { "a_table", { easy = 1 }, "hard: number expected" },
    { "a_list", loop, "number expected, got table" },
    { "a_region", { { kind = "star" } }, "isn't one of circle" },
    { "silver", 1, "no variable named 'silver'" },
  } do
    fails(case[3], world.set_variable, world, case[1], case[2])
  end
  same(world:next_due(), nil)
end)

test("an error names the caller's line", function()
  local world <close> = start()
  local line = debug.getinfo(1).currentline + 1
  fails(":" .. line .. ": unit_moved: point: point expected, got nil", function() world:unit_moved(1, nil) end)
end)

test("format prints a value as a map would", function()
  local world <close> = start()
  same({ world:format("duration", 1500), world:format("unit", 2), world:format("point", { 1, 2.5 }) },
    { "1.5s", "bob", "(1, 2.5)" })
  same(world:format("squad", { kind = "hydra" }), "squad(kind: hydra, leader: none)")
  fails("no type named 'list'", world.format, world, "list", {})
end)
