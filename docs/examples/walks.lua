-- A host that reports each walk once, and never a step.
local trigmap = require "trigmap"

local map = assert(trigmap.load_file(arg[1] or "walks.xml"))
local host = map:new_host()
host:bind("log", function(_, text) print(text) end)

local tickets = {}
host:bind_order("move", function(world, order, to)
  tickets[order.unit] = order.ticket
  world:unit_walks(order.unit, to, world:get_field(order.unit, "speed"))
end, function(world, order, reason)
  if reason ~= "unit_gone" then world:unit_stops(order.unit) end
end)

local world <close> = assert(host:new_world())
while world:next_due() do
  world:advance(world:next_due())
  for _, unit in ipairs(world:take_arrivals()) do world:order_ended(tickets[unit]) end
end
io.stderr:write((select(2, world:run_errors())))
