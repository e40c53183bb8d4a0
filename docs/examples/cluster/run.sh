#!/bin/sh
# Starts two nodes and a process of bots on 127.0.0.1, lets them play, audits the result, and stops them all.
#
# usage: SKYNET=DIR [NAME=VALUE...] sh run.sh
#
#   SKYNET          a built skynet
#   PREFIX          where Trigmap is installed; or set TRIGMAP_LUA_PATH and TRIGMAP_LUA_CPATH
#   PORT            the first of two ports
#   ZONES, BOTS     how many
#   PAUSE           a bot's mean pause between hunts, in ms
#   TRAVEL          a bot travels after one hunt in so many
#   OPERATOR_PAUSE  ms from one festival and move of a zone to the next; 0 for none
#   KILLS           how often a node is killed with SIGKILL and started again
#   DURATION        seconds of play after that
#   DEBUG_PORT      if set, an editor can attach to the first zone at this port, to the second at the next, and so on
set -eu

: "${PREFIX:=/usr/local}" "${PORT:=25280}" "${ZONES:=4}" "${BOTS:=100}" "${PAUSE:=100}" "${TRAVEL:=4}"
: "${OPERATOR_PAUSE:=500}" "${KILLS:=4}" "${DURATION:=3}"
SKYNET=$(cd "${SKYNET:?name the folder of a built skynet}" && pwd)
EXAMPLE=$(cd "$(dirname "$0")" && pwd)
version=$("$SKYNET/3rd/lua/lua" -e 'io.write(_VERSION:sub(5))')
: "${TRIGMAP_LUA_PATH:=$PREFIX/share/lua/$version/?.lua}" "${TRIGMAP_LUA_CPATH:=$PREFIX/lib/lua/$version/?.so}"
export SKYNET EXAMPLE TRIGMAP_LUA_PATH TRIGMAP_LUA_CPATH PORT ZONES BOTS PAUSE TRAVEL OPERATOR_PAUSE

work=$(mktemp -d)
cd "$work"
mkdir a b bots
cp -R "$EXAMPLE/maps" maps
chmod -R u+w maps

stop() {
    [ -f "$1/pid" ] || return 0
    pid=$(cat "$1/pid")
    rm -f "$1/pid" "$1/ready"
    kill -9 "$pid" 2>/dev/null || true
    wait "$pid" 2>/dev/null || true
}

clean_up() {
    status=$?
    for node in bots a b; do stop $node; done
    if [ $status -eq 0 ]; then rm -rf "$work"; else echo "the logs and recordings are kept in $work" >&2; fi
}
trap clean_up EXIT
trap 'exit 1' HUP INT TERM

start() {
    NODE=$1 "$SKYNET/skynet" "$EXAMPLE/skynet.conf" >>"$1/log" 2>&1 &
    echo $! >"$1/pid"
}

# await FILE: fails if a process ends first, or after two minutes.
await() {
    tries=2400
    until [ -s "$1" ] || { [ "${1##*/}" = ready ] && [ -f "$1" ]; }; do
        tries=$((tries - 1))
        for each in a b bots; do
            if [ $tries -eq 0 ] || ! kill -0 "$(cat $each/pid)" 2>/dev/null; then
                [ ! -s "$1" ] || return 0
                tail -n 20 $each/log >&2
                exit 1
            fi
        done
        sleep 0.05
    done
}

for node in a b bots; do start $node; done
await bots/ready

# Each kill comes at a random moment: one in five soon after the last, while that node may still be recovering.
awk -v kills="$KILLS" 'BEGIN {
    srand()
    while (kills-- > 0) print (rand() < 0.5 ? "a" : "b"), (rand() < 0.2 ? rand() / 10 : 0.3 + rand()) }' >plan
while read -r node pause; do
    sleep "$pause"
    stop "$node"
    start "$node"
done <plan
await a/ready
await b/ready

sleep "$DURATION"
usage=$(ps -o rss=,time= -p "$(cat a/pid),$(cat b/pid)" | awk '{ printf "%s%d MB, %s of CPU", (NR > 1 ? "; " : ""), $1 / 1024, $2 }')
touch bots/stop
await bots/report
echo "$KILLS kills of a node; the nodes use $usage"
cat bots/report
grep -qx "nothing lost or doubled" bots/report
