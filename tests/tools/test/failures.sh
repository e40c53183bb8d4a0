#!/bin/sh
# Each way for a test to fail, and what it then says.
. "${top_srcdir:?}/tests/tools/test/common.sh"

failed_with() {
    status_is 1 && stdout_has "not ok 1 - t" && stdout_has "$1" && stderr_is ""
}

# fails DESCRIPTION STEPS MESSAGE
fails() {
    write_test "$2"
    run map-run t.xml
    check "$1" failed_with "$3"
}

# The lines between the failure and the trace.
details_are() {
    sed -E '1,3d; /from the trace|triggers that bear|of 1 failed/,$d' "$stdout" >details
    file_is details "$1"
}

fails "a count that 'during' wants too early" '<expect started="wave" times="1" during="15s"/>' \
    "'during' wants this from its start"

fails "a false expectation" '<expect that="hero.life - gold > price * 20"/><log text="later"/>' \
    '# t.xml:3:1: at 0s: expected hero.life - gold > price * 20'
check "shows its parts" details_are '#   hero.life - gold is 89
#   hero.life is 100
#   gold is 11
#   price * 20 is 100
#   price is 5'
check "and the trace" stdout_has 'open: gold is now 11'
check "and stops the test" stdout_lacks later
check "without the runner's own stops" stdout_lacks 'goes on'
fails "a part that wasn't worked out" '<expect that="rich and top_threat(boss).life > 0"/>' 'expected rich and'
check "isn't shown" details_are '#   rich is false'
fails "a where" '<expect that="count(units_of(blue) where it.life > 100) > 0"/>' 'expected count('
check "shows its list, and no element" details_are '#   count(units_of(blue) where it.life > 100) is 0
#   units_of(blue) where it.life > 100 is []
#   units_of(blue) is [boss, minion]'
fails "a wrong phase" '<expect that="boss.brute.phase == brute.angry"/>' 'boss.brute.phase is '
check "shows the right one" stdout_has calm
fails "a false in_phase" '<expect that="in_phase(boss, brute.angry)"/>' 'expected in_phase(boss, brute.angry)'
check "shows the real phase" details_are '#   boss is in the phase brute.calm'
fails "an in_phase without the behavior" '<expect that="in_phase(hero, brute.calm)"/>' 'expected in_phase('
check "says so" details_are '#   hero has no behavior brute'
fails "a note" '<expect that="rich" note="{gold} is plenty"/>' 'expected rich'
check "comes first" details_are '#   note: 11 is plenty'
fails "a note with a line break" '<expect that="rich" note="one&#10;ok 2"/>' 'note: one'
check "stays on its line" test "$(grep -c '^ok' "$stdout")" -eq 0

fails "within, too late" '<expect that="waves == 1" within="9999ms"/>' 'at 9.999s: expected waves == 1 within 9999ms'
fails "during, at its last instant" '<expect that="waves == 0" during="10s"/>' 'at 10s: expected waves == 0 during 10s'
fails "during, at its first" '<expect that="waves == 1" during="1min"/>' 'at 0s: expected'
fails "never, halfway" '<expect never="waves == 2" during="1min"/>' 'at 20s: expected never waves == 2 during 1min'
fails "within, cut short" '<kill unit="boss"/><expect that="rich" within="1min"/>' \
    'at 2s: expected rich within 1min (the game has ended)'

fails "no call" '<expect called="yell"/>' 'expected yell to be called, but that never happened'
fails "other arguments" "<damage unit=\"boss\" amount=\"1\"/><expect called=\"yell(text: 'Who')\"/>" \
    "expected yell(text: 'Who') to be called, but that never happened"
check "lists the calls" details_are "#   what did happen:
#     [0.000] yell(unit: boss, text: 'Who dares?')"
fails "another part of a text" '<damage unit="boss" amount="1"/><expect called="yell(boss)" containing="who"/>' \
    "expected yell(unit: boss) containing 'who' to be called, but that never happened"
fails "a part of what is no text" '<damage unit="boss" amount="1"/><expect called="yell" containing="boss"/>' 'never happened'
fails "the quotes round a text" "<damage unit=\"boss\" amount=\"1\"/><expect called=\"yell\" containing=\"?'\"/>" 'never happened'
fails "too many calls" '<wait for="50s"/><expect called="create_unit" times="1"/>' 'once, but that happened 10 times'
check "lists the last of them" stdout_has 'the last 8 of 10'
fails "an unwanted start" '<expect started="wave" times="0" during="1min"/>' \
    'at 10s: expected wave to start 0 times during 1min, but that happened once'
fails "another unit's order" '<damage unit="boss" amount="1"/><expect ordered="cast" unit="minion" within="5s"/>' \
    'expected cast for minion to be ordered within 5s, but that never happened'
fails "another event" '<wait for="10s"/><expect raised="alarm(2)"/>' '[10.000] alarm(level: 1)'
fails "a forgotten call" '<wait for="10s"/><forget/><expect started="wave"/>' 'that never happened'

fails "no winner yet" '<expect winner="none"/>' "expected nobody to win, but the game hasn't ended"
fails "the wrong winner" '<end_game winner="red"/><expect winner="blue"/>' 'expected blue to win, but red won'
fails "a winner where none is wanted" '<end_game winner="red"/><expect winner="none"/>' 'but red won'
fails "an action after the end" '<end_game/><kill unit="hero"/><expect that="true"/>' \
    't.xml:3:12: at 0s: the game ended before this <kill>'

fails "no expectation" '<wait for="1s"/>' 't.xml:2:13: at 1s: the test expects nothing'
fails "none that is reached" '<if that="rich"><expect that="true"/></if>' 'the test expects nothing'
write '<setup><expect that="true"/></setup><test name="t"/>'
run map-run t.xml
check "none but the setup's" failed_with 'the test expects nothing'
write '<setup><expect that="rich"/></setup><test name="t"><log text="later"/></test>'
run map-run t.xml
check "a failing setup" failed_with 't.xml:2:8: at 0s: expected rich'
check "keeps the test from being played" stdout_lacks later

for wait in 'wait_until that="rich"' 'wait_for_trigger trigger="win"'; do
    fails "$wait times out" "<expect that=\"true\"/><$wait timeout=\"3s\"/>" "at 3s: this <${wait%% *}> timed out"
done
fails "wait_for_event times out" '<wait_for_event timeout="3s"><chat/></wait_for_event>' '<wait_for_event> timed out'
fails "wait_for_orders times out" '<order unit="hero"><hold/></order><wait_for_orders unit="hero" timeout="3s"/>' \
    '<wait_for_orders> timed out'
fails "a wait that the game's end cuts" '<kill unit="boss"/><wait_until that="rich" timeout="9s"/>' \
    'at 2s: the game ended during this <wait_until>'
fails "one without a timeout" '<kill unit="boss"/><wait_until that="rich"/>' \
    't.xml:3:20: at 2s: the game has ended, so this waits for ever'
fails "a wait in a quiet world" '<expect that="true"/><disable trigger="wave"/><wait_until that="rich"/>' \
    'nothing is left to happen'
fails "a wait in a busy one" '<expect that="true"/><wait_until that="rich"/>' "at 600s: the test's time is up"
fails "a period past the limit" '<expect that="true" during="1h"/>' "at 600s: the test's time is up"
write_test '<wait for="5s"/><expect that="true"/>'
run map-run --until 5s t.xml
check "--until includes its instant" status_is 0
run map-run --until 4999ms t.xml
check "and no more" failed_with "at 4.999s: the test's time is up"
write_test '<while that="true"><expect that="true"/></while>'
run map-run --budget 500 t.xml
check "a loop that takes no time" failed_with 'more than 500 steps at one instant'

fails "a run error in the test" '<expect that="gold % waves == 0"/>' '[division-by-zero]'
fails "one in the map" '<raise event="looted(hero, 9223372036854775807)"/><expect that="true"/>' '# keep.xml:23:'
fails "one in a stub" '<stub function="tribute" value="5 % waves"/><expect that="true"/>' '[division-by-zero]'
fails "a stub that needs itself" '<stub function="tribute" value="tribute()"/><expect that="true"/>' '[limit-passed]'
fails "joining twice" '<join player="red"/>' 'red is in the game already'
fails "leaving twice" '<leave player="blue"/><leave player="blue"/>' "blue isn't in the game"
fails "nobody joins" '<join player="none"/>' 'the player is none'

fails "a phase without the behavior" '<set variable="hero.brute.phase" to="angry"/>' "hero has no behavior 'brute'"
fails "no phase" '<clear variable="boss.brute.phase"/>' "the phase to go to isn't one of 'brute'"
fails "a dead unit's phase" '<kill unit="minion"/><set variable="minion.brute.phase" to="angry"/>' 'the unit is gone'
fails "a phase after the end" '<end_game/><set variable="boss.brute.phase" to="angry"/>' 'the game ended before this <set>'

helped() {
    write "<trigger><events><after delay=\"1s\"/></events><actions>$1</actions></trigger>
<test name=\"t\"><expect that=\"true\" during=\"5s\"/></test>"
    run map-run t.xml
}
helped '<expect that="rich"/>'
check "an expectation in a trigger" failed_with 'at 1s: expected rich'
helped '<expect that="rich" within="1s"/>'
check "one with a period" failed_with 'not a trigger'

cat >keep.xml <<'XML'
<map format="1">
  <player name="red"/><player name="blue"/><button name="buy"/>
  <trigger name="offer">
    <events><after delay="1s"/></events>
    <actions><show_button button="buy" text="Buy" to="red"/><wait for="1s"/><hide_button button="buy"/></actions>
  </trigger>
  <trigger><events><chat/></events><actions><raise event="button_pressed(blue, buy)"/></actions></trigger>
</map>
XML
fails "a press that comes too early" '<raise event="button_pressed(red, buy)"/>' \
    "t.xml:3:1: at 0s: red was never shown the button 'buy'"
check "names what would have shown it" stdout_has 'never started: offer'
fails "a press of another's button" '<wait for="1s"/><raise event="button_pressed(blue, buy)"/>' 'blue was never shown'
check "tells who has it" stdout_has "show_button(button: buy, text: 'Buy', to: red)"
fails "a press by nobody" '<raise event="button_pressed(none, buy)"/>' 'the player is none'
write_test '<raise event="chat(red, &apos;x&apos;)"/><wait for="1s"/><raise event="button_pressed(red, buy)"/>
<wait for="5s"/><raise event="button_pressed(red, buy)"/><expect raised="button_pressed" times="3"/>'
run map-run t.xml
check "the map's own press, a shown button and one that was hidden again are fine" status_is 0

echo '<map format="1"><trigger><events><map_starts/></events><actions><end_game/></actions></trigger></map>' >keep.xml
fails "a game that ends as it starts" '<expect winner="none"/><expect that="false"/>' 't.xml:3:24: at 0s: expected false'
echo '<map format="1"><event name="echo"/>
<trigger><events><raised event="echo"/></events><actions><raise event="echo"/></actions></trigger></map>' >keep.xml
write_test '<raise event="echo"/><expect that="true"/>'
run map-run --budget 100 t.xml
check "a cascade without end" failed_with '[budget-spent]'
finish
