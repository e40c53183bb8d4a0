#!/bin/sh
# map-run --why: one verdict for each thing that can stop a trigger, and what its runs wait for.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >m.xml <<'MAP'
<map format="1" name="m">
  <player name="red"/><unit_type name="marine" max_life="40"/><unit_type name="wolf"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="marine" owner="red" at="point(0, 9)"><behave as="shy"/></unit>
  <variable name="hero" type="unit" value="bob"/><variable name="keys" type="int"/>
  <trigger name="filtered"><events><unit_damaged unit="hero"/></events></trigger>
  <trigger name="picky"><events><unit_damaged/></events><conditions>
    <check that="event.amount gt 1"/>
    <check that="event.unit.life lt keys + 10"/></conditions></trigger>
  <trigger name="single" once="true"><events><unit_damaged/></events></trigger>
  <trigger name="asleep" enabled="false"><events><unit_damaged/></events></trigger>
  <trigger name="silenced"><events><unit_damaged/></events></trigger>
  <trigger name="busy" overlap="ignore"><events><unit_damaged/></events><actions><wait_until that="keys ge 3"/></actions></trigger>
  <trigger name="cool" cooldown="5s"><events><unit_damaged/></events></trigger>
  <trigger name="worked_out"><events><unit_damaged><filter param="amount" function="event.amount gt keys + 5"/></unit_damaged></events></trigger>
  <trigger name="line" overlap="queue"><events><unit_damaged/></events><actions><exclusive name="door"/></actions></trigger>
  <trigger name="holder"><events><map_starts/></events><actions><exclusive name="door"><order unit="ann"><hold/></order><wait_for_orders unit="ann"/></exclusive></actions></trigger>
  <trigger name="watcher"><events><becomes_true that="keys == 2"/></events></trigger>
  <trigger name="lonely"><events><unit_dies/></events></trigger>
  <behavior name="shy">
    <phase name="calm"><trigger name="notice"><events><unit_approaches near="self" range="3" unit="wolf"/></events></trigger></phase>
    <phase name="scared"><trigger name="flee"><events><unit_damaged unit="self"/></events></trigger></phase>
  </behavior>
  <trigger name="play"><events><after delay="1s"/></events><actions>
    <damage unit="ann" amount="2"/><wait for="1s"/>
    <disable trigger="silenced"/><set variable="keys" to="1"/>
    <damage unit="bob" amount="3"/><teleport unit="ann" to="point(0, 8)"/>
  </actions></trigger>
  <trigger name="either"><events><unit_damaged unit="ann"/></events><conditions>
    <any><check that="keys gt 7"/><check that="hero == ann"/></any></conditions></trigger>
</map>
MAP
first='unit_damaged(unit: ann, source: none, amount: 2)'
second='unit_damaged(unit: bob, source: none, amount: 3)'

run map-run --why filtered m.xml
check "a filter, with both values" stdout_is "\
[1.000] why filtered: $first: doesn't start: its unit is ann, but the filter at m.xml:6 wants hero (which is bob)
[2.000] why filtered: $second: starts
[2.000] why filtered: ends
[2.000] why filtered: in all: events 2, starts 1, runs still waiting 0"

run map-run --why picky m.xml
check "the condition that is false, with its parts" stdout_has \
    "$first: doesn't start: its condition \"event.unit.life lt keys + 10\" at m.xml:9 is false (event.unit.life is 38; event.unit is ann; keys + 10 is 10; keys is 0)"
run map-run --why either m.xml
check "each part of an <any>" stdout_has "its <any> at m.xml:30 is false (keys is 0; hero is bob)"

run map-run --why single --why asleep --why silenced --why cool m.xml
check "a spent once" stdout_has "why single: $second: doesn't start: it has once=\"true\", and was spent at 1s"
check "disabled from the start" stdout_has "why asleep: $first: doesn't start: it is disabled, as it was from the start"
check "disabled by whom, where and when" stdout_has "why silenced: $second: doesn't start: it was disabled by play at m.xml:26, at 2s"
check "a cooldown" stdout_has "why cool: $second: doesn't start: it is cooling down, until 6s"

run map-run --why busy m.xml
check "overlap" stdout_has "why busy: $second: doesn't start: it is running, and its overlap is ignore"
check "each new way for a wait's test to be false" stdout_has "[2.000] why busy: its wait_until \"keys ge 3\" is false (keys is 1)"
check "a run that is left waiting" stdout_has "a run still waits in <wait_until that=\"keys ge 3\"/> at m.xml:13"

run map-run --why worked_out m.xml
check "a function filter" stdout_has \
    "$first: doesn't start: its function filter \"event.amount gt keys + 5\" at m.xml:15 is false (event.amount is 2; keys + 5 is 5; keys is 0)"

run map-run --why line --why holder m.xml
check "who holds a label" stdout_has "waits in <exclusive name=\"door\"/> at m.xml:16; it is held by a run of holder"
check "a queued run" stdout_has "why line: $second: waits for its turn"
check "whose orders are waited for" stdout_has "still busy: ann (hold)"

run map-run --why watcher --why lonely m.xml
check "a becomes_true that stays false" stdout_has "[2.000] why watcher: its becomes_true \"keys == 2\" is false (keys is 1)"
check "no event at all" stdout_has "why lonely: in all: events 0, starts 0, runs still waiting 0; no event of its kinds happened"

run map-run --why notice --why shy.flee m.xml
check "an approach of the wrong unit" stdout_has \
    "why shy.notice of bob: unit_approaches(unit: ann, near: bob): doesn't start: its unit is ann, but the filter at m.xml:21 wants wolf"
check "another phase" stdout_has "why shy.flee of bob: $second: doesn't start: it isn't on in the phase calm"
check "the phase that it needs" stdout_has "why shy.flee: in all: events 1, starts 0, runs still waiting 0; it is on only in the phase scared"
check "other units' events are passed over" stdout_lacks "$first"

cat >clock.xml <<'MAP'
<map format="1">
  <trigger name="tick"><events><every period="2s"/></events></trigger>
  <trigger name="pause"><events><after delay="1s"/></events><actions>
    <disable trigger="tick"/><wait for="4s"/><enable trigger="tick"/></actions></trigger>
</map>
MAP
run map-run --why tick --why tick --until 7s clock.xml
check "a clock that was off for a while, told once" stdout_is "\
[1.000] why tick: is disabled by pause at clock.xml:4
[5.000] why tick: is enabled by pause at clock.xml:4
[7.000] why tick: every: starts
[7.000] why tick: ends
[7.000] why tick: in all: events 1, starts 1, runs still waiting 0"

cat >astray.xml <<'MAP'
<map format="1">
  <player name="red"/><unit_type name="marine"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="marine" owner="red" at="point(1, 0)"><behave as="touchy"/></unit>
  <behavior name="touchy"><trigger name="wince"><events><unit_damaged unit="self"/></events></trigger></behavior>
  <trigger name="play"><events><map_starts/></events><actions><damage unit="ann" amount="1"/>
    <wait_for_event><unit_dies unit="ann"/><unit_idle/></wait_for_event></actions></trigger>
</map>
MAP
run map-run --why wince --why play astray.xml
check "a behavior on another unit" stdout_has "no event of its kinds reached anything that has the behavior touchy"
check "the events that are waited for" stdout_has 'astray.xml:7, for <unit_dies unit="ann"/> or <unit_idle/>'

cat >waits.xml <<'MAP'
<map format="1">
  <player name="red"/><unit_type name="marine"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="marine" owner="red" at="point(1, 0)"/>
  <trigger name="avenge"><events><map_starts/></events><actions>
    <wait_for_event><unit_damaged unit="ann" amount="event.amount gt 5"/></wait_for_event></actions></trigger>
  <trigger name="hit"><events><after delay="1s"/></events><actions>
    <damage unit="bob" amount="9"/><damage unit="ann" amount="2"/><damage unit="ann" amount="7"/></actions></trigger>
</map>
MAP
run map-run --why avenge waits.xml
check "an event that a wait's filter turns away" stdout_has \
    "amount: 9): doesn't end the wait at waits.xml:6: its unit is bob, but the filter at waits.xml:6 wants ann"
check "or its function" stdout_has \
    "amount: 2): doesn't end the wait at waits.xml:6: its function filter \"event.amount gt 5\" at waits.xml:6 is false (event.amount is 2)"
check "but not the one that ends it" stdout_lacks "amount: 7): doesn't"

run map-run --why filterd m.xml
check "an unknown trigger is wrong usage" status_is 2
check "with the name that was meant" stderr_has "did you mean 'filtered'?"

map-run --trace m.xml >plain.txt
map-run --trace --why picky --why busy --why worked_out --why notice m.xml | grep -v '\] why ' >asked.txt
check "asking changes nothing in the game" cmp plain.txt asked.txt
finish
