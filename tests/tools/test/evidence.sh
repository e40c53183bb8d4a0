#!/bin/sh
# Which lines of the trace a failure shows.
. "${top_srcdir:?}/tests/tools/test/common.sh"

# shows DESCRIPTION STEPS LINES: all that follows the heading, without the lines' places and padding.
shows() {
    write_test "$2"
    run map-run --until 100h t.xml
    sed -En '/^# 1 of 1 failed/d; s/  \([a-z.]*:[0-9]*\)$//; s/^# *//; s/  +/ /g; /^from the trace:|^triggers that/,$p' \
        "$stdout" | sed '/^from the trace:/d; s/ (--why.*//' >shown
    check "$1" file_is shown "$3"
}

shows "a variable's changes, long ago and through an action" \
    '<raise event="looted(hero, 5)"/><wait for="5min"/><expect that="gold == 3"/>' \
    '[0.000] => open: gold is now 11
[0.000] => loot: gold is now 16
triggers that bear on it but never started: shop'
shows "the same after a trace too long to keep" \
    '<raise event="looted(hero, 5)"/><damage unit="boss" amount="1"/><wait for="4h"/><expect that="gold == 3"/>' \
    '[0.000] => open: gold is now 11
[0.000] => loot: gold is now 16
triggers that bear on it but never started: shop'
shows "nothing, for what depends on nothing" '<wait for="1min"/><expect that="false"/>' ''
shows "one unit's life, and not another's" \
    '<damage unit="[hero, minion]" amount="5"/><wait for="1min"/><expect that="hero.life == 1"/>' \
    '[0.000] => <test>: hero is damaged, to a life of 95
[0.000] event unit_damaged(unit: hero, source: none, amount: 5)'
shows "one unit's phases" \
    '<damage unit="[boss, minion]" amount="1"/><wait for="1min"/><expect that="in_phase(boss, calm)"/>' \
    '[0.000] event boss: phase_starts(phase: calm)
[1.000] do brute.wake of boss: <go phase="angry"/>
[1.000] event boss: phase_starts(phase: angry)'
shows "the event that a filter turned away" \
    "<raise event=\"chat(red, '-halp')\"/><wait for=\"1min\"/><expect started=\"help\"/>" \
    "[0.000] event chat(player: red, text: '-halp')
triggers that bear on it but never started: help"
shows "a run that is still waiting" '<kill unit="boss"/><expect winner="red"/>' \
    '[0.000] wait win: waits until 2s
triggers that bear on it but never started: give_up'
shows "what ended the game" '<kill unit="boss"/><wait for="5s"/><kill unit="hero"/>' \
    '[2.000] => win: end_game(winner: red)'
shows "what a wait was for" '<wait_until that="rich" timeout="1min"/>' \
    'triggers that bear on it but never started: riches'
shows "the run that met an error" '<wait for="15s"/><raise event="looted(hero, 9223372036854775807)"/>' \
    '[0.000] => open: gold is now 11
[15.000] event looted(unit: hero, coins: 9223372036854775807)
[15.000] start loot
[15.000] do loot: <call action="pay(event.coins)"/>
[15.000] => loot: pay(amount: 9223372036854775807)
[15.000] do loot: <increase variable="gold" by="amount"/>'

write_test '<wait for="5min"/><expect that="waves + gold == 0"/>'
run map-run t.xml
check "at most 12 lines" test "$(grep -c '^#     \[' "$stdout")" -eq 12
check "with a busy variable's latest change" stdout_has 'waves is now 30'
check "and a quiet one's" stdout_has 'gold is now 11'

cat >keep.xml <<'XML'
<map format="1">
  <variable name="keys" type="int" value="1"/><variable name="open" type="bool"/><event name="knock"/>
  <function name="is_shut" type="bool" value="not open"/>
  <trigger name="door">
    <events><raised event="knock"/></events>
    <conditions><check that="keys gt 1"/></conditions>
    <actions><set variable="open" to="true"/></actions>
  </trigger>
</map>
XML
shows "a skipped trigger, behind a function" '<raise event="knock"/><expect that="not is_shut()"/>' \
    "[0.000] event knock
[0.000] skip door: doesn't start: its conditions don't hold"
finish
