#!/bin/sh
# Checks the tools on a server's recording and save: on the Unix clock, with players who arrive and are removed.
. "${top_srcdir:?}/tests/support/tap.sh"

if [ -z "${LUA-lua5.4}" ]; then
    echo "1..0 # SKIP there is no Lua interpreter"
    exit 0
fi

cat >zone.xml <<'END'
<map format="1" name="zone">
  <property name="fame" of="player" type="int"/>
  <unit_type name="hero" speed="1"/>
  <behavior name="quest" of="player">
    <trigger name="tick">
      <events><every period="2s"/></events>
      <actions><increase variable="self.fame"/><log text="{self} {self.fame}"/></actions>
    </trigger>
  </behavior>
  <trigger name="greet">
    <events><player_joins/></events>
    <actions><if that="count(units_of(event.player)) == 0"><create_unit type="hero" owner="event.player" at="point(0, 0)"/></if></actions>
  </trigger>
  <trigger name="oops" once="true"><events><after delay="5s"/></events><actions><log text="{1 / (count(all_units()) * 0)}"/></actions></trigger>
</map>
END
cat >server.lua <<'END'
local trigmap = require "trigmap"
local START = 1798693140013
local function write(path, bytes) local file <close> = assert(io.open(path, "wb")); file:write(bytes) end
local host = assert(trigmap.load_file("zone.xml")):new_host()
host:bind("log", function() end)
local world = assert(host:new_world { start_time = START })
local pieces = {}
world:add_player("gone")
world:remove_player("gone")
world:start_recording(function(bytes) pieces[#pieces + 1] = bytes end)
world:add_player("eve")
world:player_joined("eve")
world:attach("eve", "quest")
world:advance(START)
world:advance(START + 3000)
local eve = world:export_player("eve", { units = true })
world:remove_player("eve")
world:advance(START + 3500)
assert(world:import_player(eve, { elapsed = 0 }))
world:player_joined("eve")
for time = 4000, 7000, 1000 do world:advance(START + time) end
world:stop_recording()
write("zone.rec", table.concat(pieces))
world:save_file("zone.save")
END
unset LUA_CPATH_5_4 LUA_CPATH_5_5
run env LUA_CPATH="$top_builddir/src/lua/.libs/?.so" "${LUA-lua5.4}" server.lua
check "the server runs" status_is 0

run map-run --replay zone.rec zone.xml
check "a replay counts from the world's start" stdout_is "2.000 eve 1
4.500 eve 2
6.500 eve 3"
check "as do run errors" stderr_has "in trigger 'oops' at 5s"
run map-run --replay zone.rec --until 4s zone.xml
check "and --until" stdout_is "2.000 eve 1"
run map-run --replay zone.rec --account --why tick --trace --trace-player eve --trace-json trace.json --profile zone.xml
check "and --why" stdout_has "[4.500] why quest.tick of eve: every: starts"
check "and the trace" file_has trace.json '"time":6500,"kind":"start","trigger":"quest.tick","player":"eve"'
check "nothing is shown on the server's clock" stdout_lacks 17986931
check "and no name is missing" stdout_lacks "(null)"

run map-run --restore zone.save --until 9s --language zh --save later.save zone.xml
check "a save goes on" stdout_is "8.500 eve 4"
check "and keeps the server's clock" file_has later.save 1798693140013
run map-run --restore zone.save --until 1s zone.xml
check "its time counts from the start too" stderr_has "the save's own time, 7.000s"
printf '/player gone\n/move hero#2 1,0\n/wait 2s\n/units\n/quit\n' >script
run map-run --restore zone.save --play --speed 1000 zone.xml <script
check "--play knows only the players who are left" stderr_has "there is no player 'gone'; the players: eve"
check "and the sandbox moves their units" stdout_has "[9.000] hero#2 of eve at (1, 0)"

run map-view --no-graphs --replay zone.rec -o page.html zone.xml
check "a page counts from the start" file_has page.html '"timeline":{"start":0,"end":7000,'
check "in all its parts" file_lacks page.html 17986931
check "each id keeps its name" file_has page.html '"players":["","eve","eve"]'
check "and a removed player's values end" file_has page.html '["(removed)"'

finish
