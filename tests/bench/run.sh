#!/bin/sh
# Runs the benchmark: each row's contestants in turn, several rounds over, and prints their medians.
#
# usage: run.sh [--tiny] [--rounds N] [ROW...]      with top_srcdir and top_builddir set, as `make bench` does
#
# It fails if the contestants of a row don't all come to the same result. --tiny makes the work too small to time.
set -eu

all_rows="live live-c steps steps-1k steps-100k strollers resting creatures damage damage-200 damage-lua bound waits"
all_rows="$all_rows zone busy-zone empty-zone large-zone arithmetic lists groups watches lint lint-bound worlds threads save"
all_rows="$all_rows ticks kills visitors accounts travel outpost millford salt_road foundry qingshi"
rounds=5
shrink=1
while :; do
    case ${1-} in
    --tiny) shrink=100 rounds=1 && shift ;;
    --rounds) rounds=${2:?} && shift 2 ;;
    *) break ;;
    esac
done

build=$(cd "${top_builddir:?}" && pwd)
top_srcdir=$(cd "${top_srcdir:?}" && pwd)
cd "$top_srcdir/tests/bench"
export LUA_CPATH="$build/src/lua/.libs/?.so" LUA_PATH="./?.lua"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# enter LABEL PROGRAM ARGUMENT...: one measurement. Those with the same $heat must agree on the result.
enter() {
    label=$1
    program=$build/tests/bench/$2
    shift 2
    if [ -x "$program" ]; then
        score=$("$program" "$@")
        printf '%s\t%s %s\n' "$label" "$score" "$heat" >>"$scratch/scores"
    else
        printf '%s\tabsent\n' "$label" >>"$scratch/scores"
    fi
}

# from_lua LABEL SCRIPT:MODE COUNT SIZE OTHERS: a game in Lua 5.4 that needs the module.
from_lua() {
    program=with-lua
    [ -f "$build/src/lua/.libs/trigmap.so" ] || program=absent
    enter "$1" $program script "$3" "$4" "$5" "$2"
}

everyone() {
    enter Trigmap with-trigmap "$@"
    enter "Lua 5.4" with-lua "$@"
    enter LuaJIT with-luajit "$@"
    enter C with-c "$@"
}

large_map() {
    [ -f "$scratch/$1.xml" ] || awk -v count="$1" -f large-map.awk >"$scratch/$1.xml"
    echo "$scratch/$1.xml"
}

damage() {
    title="Damage events over 10,000 units, $1 trigger(s)" unit="ns an event"
    everyone damage $((2000000 / shrink)) "$1" 0
    enter "Trigmap, a tick at once" with-trigmap damage $((2000000 / shrink)) "$1" 0 batch
    enter "LuaJIT, a tick at once by FFI" with-luajit damage $((2000000 / shrink)) "$1" 0 ffi
}

zone() {
    unit="us a game second" memory="a guard"
    enter Trigmap with-trigmap "$@"
    enter "Lua 5.4" with-lua "$@"
    enter "LuaJIT, FFI" with-luajit "$@" ffi
    enter "Lua 5.4, marked cells" with-lua "$@" marked
    enter "LuaJIT, FFI, marked cells" with-luajit "$@" ffi-marked
    enter C with-c "$@"
}

# The contestants of the live zone differ in such things as when a step is taken, so their fights only nearly agree.
# steps GUARDS SECONDS
steps() {
    title="The live zone step by step from Lua: $1 guards" unit="us a game second" tolerance=5
    set -- "$2" $(($1 / shrink + 90 * (shrink > 1))) $(($1 / 50 / shrink + 2 * (shrink > 1)))
    from_lua "Trigmap, told in numbers" live-steps.lua:numbers "$@"
    from_lua "Trigmap, told in tables" live-steps.lua:tables "$@"
    enter "Lua 5.4, on events" with-lua script "$@" live-steps.lua:events
    heat=2
    enter "Lua 5.4, by heartbeat" with-lua script "$@" live-steps.lua:heartbeat
}

# sample MAP MILLISECONDS: both sizes are still playing by then.
sample() {
    title="$1 for $(($2 / 1000)) game seconds" unit=ms
    factor=$((shrink > 1 ? 2 : 10))
    [ -d "$scratch/larger" ] || sh enlarge.sh $factor "$scratch/larger"
    until=$(($2 / shrink))ms
    enter "as it is" time-command "$build/map-run" --until "$until" "$top_srcdir/maps/$1"
    enter "with ten times the units" time-command "$build/map-run" --until "$until" --budget 10000000 "$scratch/larger/$1"
}

play() {
    guards=$((100000 / shrink)) players=$((1000 / shrink))
    case $1 in
    live)
        title="The live zone from Lua: 10,000 guards and 200 heroes" unit="us a game second" tolerance=5
        set -- 120 $((10000 / shrink)) $((200 / shrink))
        from_lua "Trigmap, with walks" live-walks.lua: "$@"
        enter "Lua 5.4's best" with-lua script "$@" live-best.lua:
        ;;
    live-c)
        title="The live zone from C: 10,000 guards and 200 heroes" unit="us a game second" tolerance=5 memory="a guard"
        set -- 300 $((10000 / shrink)) $((200 / shrink))
        enter "Trigmap, with walks" live-walks "$@"
        enter "LuaJIT's best" with-luajit script "$@" live-ffi.lua:
        enter C live-by-hand "$@"
        ;;
    steps) steps 10000 60 ;;
    steps-1k) steps 1000 300 ;;
    steps-100k) steps 100000 20 ;;
    strollers)
        title="10,000 lookouts that stroll, with no enemy near" unit="us a game second"
        enter "with walks" with-trigmap strollers 45 $((10000 / shrink)) 0 walks
        enter "step by step" with-trigmap strollers 45 $((10000 / shrink)) 0 steps
        ;;
    resting)
        title="100,000 of the library's guards, and no hero" unit="us a game second" memory="a guard"
        enter Trigmap live-walks 60 $guards 0
        ;;
    creatures)
        title="100,000 creatures of 5,000 kinds with spell timers, and no player" unit="us a game second" memory="each"
        enter awake with-trigmap creatures 120 $guards $((5000 / shrink)) awake
        heat=2
        enter "as sleepers" with-trigmap creatures 120 $guards $((5000 / shrink)) asleep
        ;;
    damage-lua)
        title="Damage events from Lua" unit="ns an event"
        from_lua "Trigmap, in calls" damage-host.lua:calls $((2000000 / shrink)) 0 0
        from_lua "Trigmap, in lists" damage-host.lua:lists $((2000000 / shrink)) 0 0
        enter "a plain Lua handler" with-lua script $((2000000 / shrink)) 0 0 damage-host.lua:handler
        ;;
    busy-zone)
        title="100,000 guards and 1,000 walking players, with ten heartbeats a second"
        zone busy-zone 24 $guards $players
        ;;
    damage) damage 1 ;;
    damage-200) damage 200 ;;
    bound)
        title="Damage events, 200 triggers, and 100,000 more bound to other units" unit="ns an event"
        enter "Trigmap, without them" with-trigmap damage $((2000000 / shrink)) 200 0
        enter "Trigmap, with them" with-trigmap damage $((2000000 / shrink)) 200 $((100000 / shrink))
        enter "Lua 5.4, with them" with-lua damage $((2000000 / shrink)) 200 $((100000 / shrink))
        ;;
    waits)
        title="1,000,000 waiting runs" unit="ns a waking" memory="a run"
        everyone waits 10000 $((1000000 / shrink)) 0
        enter "LuaJIT, closures" with-luajit waits 10000 $((1000000 / shrink)) 0 closures
        ;;
    zone)
        title="100,000 guards and 1,000 walking players"
        zone zone 120 $guards $players
        ;;
    empty-zone)
        title="100,000 guards and no player"
        zone zone 120 $guards 0
        ;;
    large-zone)
        title="Ten times the guards, area and players" unit="ns a player and game second" memory="a guard"
        enter "Trigmap, 100,000 guards" with-trigmap zone 120 $guards $players
        heat=2
        enter "Trigmap, 1,000,000 guards" with-trigmap zone 40 $((guards * 10)) $((players * 10))
        enter "C, 1,000,000 guards" with-c zone 40 $((guards * 10)) $((players * 10))
        ;;
    arithmetic | lists | groups)
        title="Loops inside one run: $1" unit="ns a turn"
        everyone loops $((1000 / shrink)) 10000 0 "$1"
        ;;
    watches)
        title="One watch's input changes" unit="ns a change"
        enter "100 watches" with-trigmap watches $((2000000 / shrink)) 100 0
        enter "100,000 watches" with-trigmap watches $((2000000 / shrink)) $((100000 / shrink)) 0
        ;;
    lint)
        title="Lint of 10,000 triggers" unit="ms" memory="at the peak"
        map=$(large_map $((10000 / shrink)))
        enter map-lint time-command "$build/map-lint" "$map"
        if command -v xmllint >/dev/null; then
            enter "xmllint --schema" time-command xmllint --noout --schema ../../schema/map.xsd "$map"
        fi
        enter "map-lint, ten times as many" time-command "$build/map-lint" "$(large_map $((100000 / shrink)))"
        ;;
    lint-bound)
        title="Lint of 25,000 triggers, each bound to a placed unit" unit="ms" memory="at the peak"
        [ -f "$scratch/bound.xml" ] || awk -v count=$((25000 / shrink)) -f bound-map.awk >"$scratch/bound.xml"
        enter map-lint time-command "$build/map-lint" "$scratch/bound.xml"
        if command -v xmllint >/dev/null; then
            enter "xmllint --schema" time-command xmllint --noout --schema ../../schema/map.xsd "$scratch/bound.xml"
        fi
        ;;
    worlds)
        title="A new world of 100 triggers, started" unit="us" memory="a world"
        enter Trigmap with-trigmap worlds $((2000 / shrink)) 0 0 "$(large_map 100)"
        ;;
    threads)
        title="Worlds of 100 triggers, a game minute each" unit="elapsed us a world"
        enter "2 threads" with-trigmap threads $((2000 / shrink)) 2 0 "$(large_map 100)"
        enter "1 thread" with-trigmap threads $((2000 / shrink)) 1 0 "$(large_map 100)"
        enter "2 processes" with-trigmap processes $((2000 / shrink)) 2 0 "$(large_map 100)"
        ;;
    save)
        title="Saving the zone of 100,000 guards" unit="ms" memory="saved"
        enter "making it, and a game minute" with-trigmap save 120 $guards $players afresh
        enter saving with-trigmap save 120 $guards $players save
        enter restoring with-trigmap save 120 $guards $players restore
        enter "starting a recording" with-trigmap save 120 $guards $players record
        ;;
    ticks)
        title="Advances of the zone, with 20 guards replaced in each of 6,000" unit="us at the median" worst=1
        enter "as it is" with-trigmap ticks $((6000 / shrink)) $guards $players
        enter recorded with-trigmap ticks $((6000 / shrink)) $guards $players recorded
        heat=2
        enter "with timers and an index" with-trigmap ticks $((6000 / shrink)) $guards $players timers
        enter "the same, recorded" with-trigmap ticks $((6000 / shrink)) $guards $players timers,recorded
        ;;
    kills)
        title="A kill that one of 100,000 behaviors listens for" unit="ns a kill"
        enter "a player's" players kills $((200000 / shrink)) $((100000 / shrink)) players
        enter "a unit's" players kills $((200000 / shrink)) $((100000 / shrink)) units
        enter "a player's, among 100" players kills $((200000 / shrink)) 100 players
        ;;
    visitors)
        title="With 10 players present, after 100,000 visitors" unit="us"
        enter "the first enemies()" players visitors 1 $((100000 / shrink)) enemies
        enter "the same, with no visitors" players visitors 1 0 enemies
        heat=2
        enter "a broadcast" players visitors $((10000 / shrink)) $((100000 / shrink)) broadcast
        enter "a broadcast, with no visitors" players visitors $((10000 / shrink)) 0 broadcast
        ;;
    accounts)
        title="Accounts that come, kill a wolf and are removed, 100 at a time" unit="us an account" memory=" "
        enter "1,000: peak memory" players accounts 1000 100 memory
        enter "1,000: the save" players accounts 1000 100 save
        heat=2
        enter "200,000: peak memory" players accounts $((200000 / shrink)) 100 memory
        enter "200,000: the save" players accounts $((200000 / shrink)) 100 save
        ;;
    travel)
        title="One player with a hero and a quest" unit="us" memory="exported"
        for count in 100 $((100000 / shrink)); do
            enter "export, among $count" players travel $((2000 / shrink)) "$count" export
            enter "import, among $count" players travel $((2000 / shrink)) "$count" import
        done
        ;;
    outpost) sample outpost.xml 15000 ;;
    millford) sample millford.xml 300000 ;;
    salt_road) sample salt_road/salt_road.xml 80000 ;;
    foundry) sample foundry/foundry.xml 120000 ;;
    qingshi) sample qingshi/qingshi.xml 60000 ;;
    *)
        echo "There is no row '$1'. The rows are: $all_rows" >&2
        exit 2
        ;;
    esac
}

# shellcheck disable=SC2086
[ $# -gt 0 ] || set -- $all_rows
for row; do
    : >"$scratch/scores"
    round=0 memory='' worst='' tolerance=0
    while [ $((round += 1)) -le "$rounds" ]; do
        heat=1
        play "$row"
    done
    echo "$row: $title"
    awk -v unit="$unit" -v memory="$memory" -v worst="$worst" -v tolerance="$tolerance" -f medians.awk "$scratch/scores"
done
