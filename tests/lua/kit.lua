-- What the suites share: checks, and a host that writes down all that it hears. The maps are those of tests/run/api.
local trigmap = require "trigmap"

local kit = { tests = {}, witness = "<include file='witness.xml'/>" }
local heard = {}

function kit.test(name, body)
  kit.tests[#kit.tests + 1] = { name = name, body = body }
end

-- A value as text, with sorted keys. A whole float reads like an integer.
local function show(value)
  if type(value) == "string" then
    return "'" .. value .. "'"
  elseif type(value) ~= "table" then
    return tostring(math.type(value) and math.tointeger(value) or value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = tostring(key) .. "=" .. show(item)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, " ") .. "}"
end

function kit.same(got, wanted)
  if show(got) ~= show(wanted) then
    error(("wanted %s, got %s"):format(show(wanted), show(got)), 2)
  end
end

function kit.contains(text, part)
  if not tostring(text):find(part, 1, true) then
    error(("'%s' lacks '%s'"):format(text, part), 2)
  end
end

function kit.fails(part, call, ...)
  local ok, problem = pcall(call, ...)
  if ok or not tostring(problem):find(part, 1, true) then
    error(("wanted an error with '%s', got %s"):format(part, ok and "none" or problem), 2)
  end
end

function kit.hear(text)
  heard[#heard + 1] = text
end

function kit.take_heard()
  local text = table.concat(heard, "; ")
  heard = {}
  return text
end

function kit.heard(wanted)
  local got = kit.take_heard()
  if got ~= wanted then
    error(("wanted to hear '%s', heard '%s'"):format(wanted, got), 2)
  end
end

function kit.on(events, actions)
  return ("<trigger><events>%s</events><actions>%s</actions></trigger>"):format(events, actions)
end

function kit.at_start(actions)
  return kit.on("<map_starts/>", actions)
end

function kit.everything()
  return assert(trigmap.load_file("../run/api/maps/everything.xml"))
end

function kit.host(declarations)
  local text = "<map format='1' name='test'><include file='world.xml'/>" .. declarations .. "</map>"
  local host = assert(trigmap.load_string("../run/api/maps/test.xml", text)):new_host()
  return host:bind("log", function(_, line) kit.hear(line) end)
end

function kit.start(host, options)
  local world = assert(host:new_world(options))
  world:advance(0)
  return world
end

function kit.settle(world)
  world:advance(world:now())
end

function kit.only_error(world)
  local errors, text = world:run_errors()
  assert(#errors == 1, "the errors are: " .. text)
  return errors[1].message
end

return kit
