-- Bots that hunt and travel, and an operator who moves zones, holds festivals and edits the map. At the end, an audit.
local skynet = require "skynet.manager"
local zones = require "trigmap.skynet"
local audit = require "audit"

local function setting(name)
  return tonumber(os.getenv(name))
end

local PAUSE, OPERATOR_PAUSE = setting("PAUSE") // 10, setting("OPERATOR_PAUSE") // 10
local names, kills, waits = {}, {}, {}
local festivals = { made = 0, tried = 0 }
local moves, busy, enrolled, playing = 0, 0, 0, true

for number = 1, setting("ZONES") do
  names[number] = "wilds" .. number
end

local function insist(...)
  while true do
    local ok, result = pcall(...)
    if ok then
      return result
    end
    skynet.sleep(5)
  end
end

local function spawn(body, ...)
  busy = busy + 1
  skynet.fork(function(...)
    body(...)
    busy = busy - 1
  end, ...)
end

-- Odd zones start on one node and even ones on the other, so a bot that goes on to the next zone changes nodes.
local function after(at)
  return at % #names + 1
end

local function play(name, at)
  insist(zones.call, names[at], "enrol", name)
  kills[name], enrolled = 0, enrolled + 1
  local from = at
  while playing do
    skynet.sleep(math.random(2 * PAUSE))
    local started = skynet.hpc()
    -- A bot that has set out is in one of two zones, or between them.
    while not insist(zones.call, names[at], "hunt", name, kills[name] + 1) do
      at = at == from and after(from) or from
      skynet.sleep(1)
    end
    waits[#waits + 1] = skynet.hpc() - started
    kills[name], from = kills[name] + 1, at
    if math.random(setting("TRAVEL")) == 1 then
      insist(zones.call, names[from], "travel", name, names[after(from)])
      at = after(from)
    end
  end
end

local function operate()
  while playing do
    festivals.tried = festivals.tried + 1
    local made = pcall(zones.broadcast, "festival")
    festivals.made = festivals.made + (made and 1 or 0)
    local zone = names[math.random(#names)]
    local moved = pcall(zones.move, zone, zones.locate(zone) == "a" and "b" or "a")
    moves = moves + (moved and 1 or 0)
    skynet.sleep(OPERATOR_PAUSE)
  end
end

local function edit_map()
  local path = "maps/wilds.xml"
  local old <close> = assert(io.open(path))
  local new <close> = assert(io.open(path .. ".new", "w"))
  assert(new:write((old:read("a"):gsub('(name="edition" type="int" value=)"1"', '%1"2"'))))
  assert(new:flush())
  assert(os.rename(path .. ".new", path))
  insist(function() assert(zones.reload("wilds")) end)
end

local function await(condition, seconds)
  local deadline = skynet.now() + 100 * seconds
  while not condition() and skynet.now() < deadline do
    skynet.sleep(10)
  end
end

local function spread(times)
  table.sort(times)
  local function at(share) return (times[math.ceil(#times * share)] or 0) / 1e6 end
  return ("median %.2f ms, 99th percentile %.2f ms"):format(at(0.5), at(0.99))
end

local function run()
  local bots = setting("BOTS")
  for number = 1, bots do
    spawn(play, "bot" .. number, number % #names + 1)
    if number % 100 == 0 then
      skynet.sleep(5)
    end
  end
  await(function() return enrolled == bots end, 60)
  if OPERATOR_PAUSE > 0 then
    spawn(operate)
  end
  skynet.timeout(100, function() spawn(edit_map) end)
  assert(io.open("bots/ready", "w")):close()
  local started = skynet.now()
  waits = {}
  await(function() return os.remove("bots/stop") end, math.huge)
  local rate = #waits * 100 // (skynet.now() - started)
  playing = false
  await(function() return busy == 0 end, 30 + 2 * PAUSE // 100)

  -- Players, rewards and events may still be under way.
  local faults, totals
  await(function()
    faults, totals = audit(names, kills, festivals)
    return #faults == 0
  end, 15)
  if busy > 0 or enrolled < bots then
    table.insert(faults, "some bots are stuck")
  end
  local report <close> = assert(io.open("bots/report", "w"))
  report:write(("%d bots in %d zones: %d wolves, %d rewards, %d hand-overs, %d moves of a zone, %d festivals\n")
    :format(bots, #names, totals.kills, totals.rewards, totals.arrivals, moves, totals.festivals))
  report:write(("%d hunts a second: %s\nhand-overs: %s\n"):format(rate, spread(waits), spread(totals.trips)))
  report:write(faults[1] and table.concat(faults, "\n", 1, math.min(#faults, 20)) or "nothing lost or doubled", "\n")
end

skynet.start(function()
  skynet.fork(function()
    local ok, problem = pcall(run)
    if not ok then
      io.stderr:write(tostring(problem), "\n")
    end
    skynet.abort()
  end)
end)
