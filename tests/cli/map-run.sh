#!/bin/sh
# Checks map-run's options, streams and exit statuses.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >clock.xml <<'END'
<map format="1" name="clock">
  <trigger name="chime">
    <events><every period="5min"/></events>
    <actions><log text="chime"/></actions>
  </trigger>
</map>
END
run map-run clock.xml
check "it plays for ten minutes, that instant included" stdout_is "300.000 chime
600.000 chime"
check "a clean run says nothing else" stderr_is ""
check "a clean run exits with 0" status_is 0
run map-run --until 299.999s --tick 1h clock.xml
check "a tick doesn't pass --until" stdout_is ""
run map-run --until 0.125h --unoptimised clock.xml
check "--until takes a fraction" stdout_is "300.000 chime"
run map-run --until 5min - <clock.xml
check "the map can come from standard input" stdout_is "300.000 chime"

run map-run --trace --until 5min clock.xml
check "the trace names the event" grep -Eq '^\[300\.000\] event .*every' "$stdout"
check "the trace names the trigger, the action and its line" \
    grep -Eq '^\[300\.000\] +do +chime: .*log.*\(clock\.xml:4\)$' "$stdout"

for wrong in --until=5 --until=-1s --until=0.5ms --until=99999999999999999999h --tick=0s --seed=x --seed=-1 \
    --budget=0 --player=nobody --speed=2; do
    run map-run "$wrong" clock.xml
    check "$wrong is wrong usage" status_is 2
done
run map-run --until=5 clock.xml
check "a time without a unit gets advice" stderr_has "1.5s"
run map-run
check "a map must be named" status_is 2
run map-run clock.xml clock.xml
check "only one map may be named" status_is 2
run map-run missing.xml
check "an unreadable file exits with 2" status_is 2
sed 's/<log /<lgo /' clock.xml >broken.xml
run map-run broken.xml
check "a map with errors exits with 1" status_is 1
check "its errors have their place" stderr_has "broken.xml:4:"

cat >faulty.xml <<'END'
<map format="1" name="faulty">
  <variable name="zero" type="int"/>
  <action name="divide">
    <actions><log text="{1 / zero}"/></actions>
  </action>
  <trigger name="often">
    <events><every period="1s"/></events>
    <actions><call action="divide()"/></actions>
  </trigger>
</map>
END
run map-run --until 3s faulty.xml
check "a run error exits with 1" status_is 1
check "a run error stays off standard output" stdout_is ""
check "a run error is printed once" test "$(grep -c '^faulty.xml:4:[0-9]*: error: ' "$stderr")" -eq 1
check "it has its call chain" stderr_has "faulty.xml:8:"
check "it names its trigger" stderr_has "often"
check "its repeats are counted" stderr_has "happened 3 times"

cat >dice.xml <<'END'
<map format="1" name="dice">
  <trigger>
    <events><map_starts/></events>
    <actions><repeat times="20"><log text="{random(1, 1000000)}"/></repeat></actions>
  </trigger>
</map>
END
run map-run dice.xml
unseeded=$(cat "$stdout")
run map-run --seed 0 dice.xml
check "the seed is 0 by default" stdout_is "$unseeded"
run map-run --seed 18446744073709551615 dice.xml
check "the largest seed is fine" status_is 0
check "another seed gives other numbers" test "$(cat "$stdout")" != "$unseeded"
run map-run --budget 10 dice.xml
check "--budget limits a cascade" status_is 1

cat >hello.xml <<'END'
<map format="1" name="hello">
  <player name="red"/>
  <player name="blue"/>
  <text name="hello"><in lang="en">Hello</in><in lang="zh">你好</in></text>
  <trigger><events><map_starts/></events><actions><message text="{hello}"/></actions></trigger>
</map>
END
run map-run --language zh hello.xml
check "--language holds from the start" stdout_is "[0.000] message to red, blue: 你好"
run map-run --player blue hello.xml
check "--player shows one player's side" stdout_is "[0.000] message to blue: Hello"

# The captain walks 10 at a speed of 2, holds for 5 s, and then has 7 to go to the yard.
run map-run --account "$top_srcdir/maps/outpost.xml"
for line in "[0.000] captain starts to move to gate" "[5.000] captain reaches gate" \
    "[5.000] captain starts to hold for 5s" "[13.500] captain enters yard" \
    "[13.500] crawler#2 of swarm appears at tower" "[13.500] crawler#2 starts to attack captain" \
    "captain hits crawler#4 for 10, leaving 10" "captain kills crawler#2" "captain reaches tower" \
    "nothing is left to happen"; do
    check "the account tells: $line" stdout_has "$line"
done
check "orders inserted in one go are told once" test "$(grep -c 'captain starts to attack' "$stdout")" -eq 1

cat >echo.xml <<'MAP'
<map format="1">
  <variable name="n" type="int"/>
  <trigger name="echo"><events><map_starts/></events>
    <locals><variable name="loudness" type="int" value="2 * 3 + n"/></locals>
    <actions><run trigger="echo"/></actions>
  </trigger>
</map>
MAP
run map-run echo.xml
check "a trigger that is run too deep fails at the action that ran it" stderr_has "echo.xml:5:14: error: triggers run"

# on_terminal ARGUMENTS: what map-run shows there is in seen.txt. Wine's console hides the cursor as it writes.
on_terminal() {
    TERM=dumb script -qefc "map-run $1" /dev/null </dev/null | tr -d '\r' | sed 's/\x1b\[?25[lh]//g' >seen.txt
}

cat >ends.xml <<'MAP'
<map format="1">
  <player name="red"/>
  <trigger><events><after delay="5s"/></events><actions><end_game winner="red"/></actions></trigger>
</map>
MAP
echo '<map format="1"/>' >idle.xml
echo '<tests format="1" map="ends.xml"><test name="a"><expect that="true"/></test>
<test name="b"><expect winner="red" within="5s"/></test></tests>' >ends.tests.xml
run map-run ends.xml
check "a pipe gets only what the map prints" stdout_is ""
if script --version 2>/dev/null | grep -q util-linux; then
    on_terminal ends.xml
    check "a terminal is told who won" file_is seen.txt "[5.000] the game ends: red wins"
    on_terminal "--account ends.xml"
    check "and only once with --account" file_is seen.txt "[5.000] the game ends: red wins"
    on_terminal "--until 2s ends.xml"
    check "or that time ran out" file_is seen.txt "[2.000] stopped, with more to happen"
    on_terminal idle.xml
    check "or that nothing is left" file_is seen.txt "[0.000] nothing is left to happen"
    on_terminal ends.tests.xml
    check "but tests print only their results" file_is seen.txt "1..2
ok 1 - a
ok 2 - b"
else
    skip "a terminal is told how the game ended" "util-linux's script is missing"
fi
finish
