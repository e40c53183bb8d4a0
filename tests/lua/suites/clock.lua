-- The host's clock, and the calendar.
local kit = require "kit"
local test, same, fails, heard = kit.test, kit.same, kit.fails, kit.heard

local HOUR, DAY = 3600000, 86400000
local MONDAY = 20003 * DAY -- 7 October 2024, at midnight UTC
local TICKS = kit.on("<every period='1s'/>", "<log text='{now}'/>")

test("a first advance to the Unix time is refused without start_time", function()
  local world <close> = assert(kit.host(TICKS):new_world())
  fails("start_time", world.advance, world, MONDAY)
  same(world:now(), 0)
end)

test("the API's times are on the host's clock, and a map's count from the start", function()
  local host, traced = kit.host(TICKS), nil
  local function on_trace(_, line) traced = line.time end
  local world <close> = assert(host:new_world { start_time = MONDAY, on_trace = on_trace })
  same({ world:now(), world:next_due() }, { MONDAY, MONDAY })
  world:advance(MONDAY + 1500)
  heard("1s")
  same({ traced, world:next_due() }, { MONDAY + 1000, MONDAY + 2000 })
  fails(tostring(MONDAY + 1500), world.advance, world, MONDAY)
  local again <close> = assert(host:restore(world:save(), { start_time = MONDAY + DAY }))
  same(again:now(), MONDAY + 1500)
end)

test("a save without a clock goes on from where start_time says the host's stands", function()
  local host = kit.host(TICKS)
  local world <close> = kit.start(host)
  world:advance(400)
  local again <close> = assert(host:restore(world:save(), { start_time = MONDAY }))
  same({ again:now(), again:next_due() }, { MONDAY, MONDAY + 600 })
end)

test("days go by the local time", function()
  local host = kit.host(kit.on("<daily at='05:00' days='[tuesday, sunday]'/>",
    "<log text='{day_of_week()} {today()} {time_of_day()}'/>"))
  local world <close> = assert(host:new_world { start_time = MONDAY, utc_offset = 8 * HOUR })
  world:advance(MONDAY)
  same(world:next_due(), MONDAY + 21 * HOUR)
  local again <close> = assert(host:restore(world:save()))
  again:advance(MONDAY + 8 * DAY)
  heard("tuesday 20004 18000s; sunday 20009 18000s; tuesday 20011 18000s")
  kit.contains(select(2, host:new_world()), "start_time")
end)

test("a dormant unit's day goes on", function()
  local host = kit.host("<behavior name='shop'>" .. kit.on("<daily at='0:00:30'/>", "<log text='{now}'/>")
    .. "</behavior>" .. kit.at_start("<attach unit='ann' as='shop'/><set variable='ann.dormant' to='true'/>"))
  local world <close> = assert(host:new_world { start_time = MONDAY })
  world:advance(MONDAY + 60000)
  heard("30s")
end)

test("a reload follows a constant that gives the days", function()
  local function host(day)
    return kit.host("<constant name='k' type='weekday' value='" .. day .. "'/>"
      .. kit.on("<daily at='05:00' days='k'/>", "<log text='{day_of_week()}'/>"))
  end
  local world <close> = assert(host("sunday"):new_world { start_time = MONDAY })
  world:advance(MONDAY)
  local again <close> = assert(host("friday"):restore(world:save(), { carry_over = true }))
  again:advance(MONDAY + 7 * DAY)
  heard("friday")
end)
