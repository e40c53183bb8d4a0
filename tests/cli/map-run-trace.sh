#!/bin/sh
# map-run's filters of the trace, its JSON Lines, its profile and its progress.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >m.xml <<'MAP'
<map format="1" name="m">
  <player name="red"/><unit_type name="marine"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/><unit name="bob" type="marine" owner="red" at="point(0, 9)"/>
  <trigger name="play"><events><after delay="1s"/></events><actions><kill unit="ann"/><kill unit="bob"/></actions></trigger>
  <trigger name="mourn"><events><unit_dies/></events><actions><log text="&quot;\ {event.unit}"/></actions></trigger>
  <trigger name="heavy"><events><unit_dies unit="bob"/></events><actions><repeat times="50000"/></actions></trigger>
  <trigger name="idle"><events><unit_created/></events></trigger>
</map>
MAP

run map-run --trace-trigger heavy m.xml
check "one trigger, with the event that started it" stdout_is '1.000 "\ ann
1.000 "\ bob
[1.000] event     unit_dies(unit: bob, source: none)
[1.000]   start   heavy  (m.xml:6)
[1.000]     do    heavy: <repeat times="50000"/>  (m.xml:6)
[1.000]   end     heavy  (m.xml:6)'

run map-run --trace-unit ann m.xml
check "one unit: what is done to it" stdout_has "play: ann dies"
check "and the runs that its events start" stdout_has "mourn: log(text: '\"\\ ann')"
check "and nothing of another's" stdout_lacks "unit: bob"
run map-run --trace-unit anne m.xml
check "an unknown unit is wrong usage" status_is 2

cat >game.xml <<'MAP'
<vocabulary format="1" name="game"><order name="dance"><param name="steps" type="int"/></order></vocabulary>
MAP
cat >values.xml <<'MAP'
<map format="1">
  <use vocabulary="game.xml"/>
  <player name="red"/><unit_type name="marine"/><timer name="fuse"/><variable name="n" type="int" value="5"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/><unit name="bob" type="marine" owner="red" at="point(0, 9)"/>
  <behavior name="shy"><param name="much" type="int"/></behavior>
  <action name="note"><param name="what" type="int"/><actions/></action>
  <trigger name="t"><events><map_starts/></events><actions>
    <order unit="ann"><move to="point(2 * n, 0)"/><hold for="n * 1s"/><dance steps="n"/><hold/></order>
    <order unit="units_of(red)" mode="insert"><follow target="bob"/></order>
    <remove_unit unit="bob"/>
    <order unit="bob"><hold/></order>
    <order unit="ann"/>
    <attach unit="ann" as="shy(n + 1)"/>
    <call action="note(n * n)"/>
    <start_timer timer="fuse" for="n * 1min"/>
    <stop_timer timer="fuse"/>
  </actions></trigger>
</map>
MAP
map-run --trace-trigger t values.xml | sed -n 's/.*=>    t: \(.*\)  (.*/\1/p' >effects
check "arguments are shown as they were worked out" file_is effects "\
ann is ordered (replace): move to (10, 0), then hold for 5s, then dance(steps: 5), then hold
ann is ordered (insert): follow bob
bob is ordered (insert): follow bob
bob is removed
bob is gone, so nothing is done
ann is ordered (replace): nothing
ann gets the behavior shy(much: 6)
note(what: 25)
start_timer(timer: fuse, for: 300s, repeat: false)"

run map-run --trace-json t.jsonl m.xml
check "JSON goes to its file alone" stdout_lacks "event"
check "a line has its number and cause" file_has t.jsonl '{"number":3,"cause":2,"time":1000,"kind":"start","trigger":"play"'
check "an event has its arguments" file_has t.jsonl '"event":"unit_dies","args":{"unit":"ann","source":"none"}'
check "text stays text" file_has t.jsonl "\"text\":\"log(text: '\\\"\\\\ bob')\""
check "and a tag stays readable" file_has t.jsonl '"text":"<kill unit=\"ann\"/>"'
run map-run --trace-json missing/t.jsonl m.xml
check "a file that can't be written is an error" status_is 2

run map-run --profile m.xml
awk '$5 ~ /^(play|mourn|heavy)$/ {print $5, $2, $3, $4}' "$stdout" | sort >rows.txt
check "events, starts and steps" file_is rows.txt "heavy 1 1 50001
mourn 2 2 2
play 1 1 2"
check "the triggers that did nothing are counted" stdout_has "1 more cost nothing"
awk 'NF == 6 {print $1}' "$stdout" >times.txt
check "the rows go by time" sort -c -n -r times.txt

# This game has no end, so it is cut off once its progress has been seen.
echo '<map format="1"><trigger><events><every period="1ms"/></events></trigger></map>' >long.xml
if script --version 2>/dev/null | grep -q util-linux; then
    TERM=xterm script -qefc "timeout --foreground 3 map-run --until 100000h long.xml" /dev/null </dev/null >seen.txt
    check "a long game shows its progress on a terminal" file_has seen.txt "s of 360000000s (0%)"
else
    skip "a long game shows its progress on a terminal" "util-linux's script is missing"
fi
run timeout 2 map-run --until 100000h long.xml
check "and not elsewhere" stderr_is ""
finish
