#!/bin/sh
# map-run --record and --replay. That every test map replays to the same trace is checked with the maps.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

run map-run --replay "$top_srcdir/tests/run/record/version-1.rec" "$top_srcdir/tests/run/record/sample.xml"
check "the sample of version 1 replays" stdout_is '0.000 gold 12, ann at (1, 2.5)
0.100 a guest joins
1.500 marine#2 finds 1, 0.25, true: 50% "off"
2.000 wary 2
2.000 report: 40 3 0'
check "with the game's error, and its failure at the same place" stderr_has "happened 2 times: the game failed: the log is"
check "and to its end" test "$(grep -c 'replay-diverged\|recording]' "$stderr")" = 0

run map-run --replay "$top_srcdir/tests/run/record/version-2.rec" "$top_srcdir/tests/run/record/sample.xml"
check "the sample of version 2 replays" stdout_is '0.000 gold 5, ann at (0, 0)
0.100 first joins
0.300 second joins'
check "to its end too" test "$(grep -c 'replay-diverged\|recording]' "$stderr")" = 0
run map-run --replay "$top_srcdir/tests/run/record/version-2.rec" --save sample.save "$top_srcdir/tests/run/record/sample.xml"
check "and is recovered at its checkpoint" stderr_has "recovered at 0.100, before the recording's last 1 advance"
check "with its game's blob" grep -q '^blob bGF0ZXI=$' sample.save
check "which isn't the sandbox's" stderr_has "the recording has no state of the sandbox"

cat >map.xml <<'END'
<map format="1" name="walk">
  <player name="red"/>
  <unit_type name="marine" speed="1"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <variable name="luck" type="int" value="random(1, 1000000)"/>
  <trigger name="go">
    <events><after delay="1s"/></events>
    <actions>
      <order unit="ann"><move to="point(12, 0)"/></order><wait_for_orders unit="ann"/>
      <log text="there"/>
    </actions>
  </trigger>
</map>
END
run map-run --seed 5 --why go --record walk.rec map.xml
check "a game is recorded" status_is 0
cp "$stdout" played
run map-run --why go --replay walk.rec map.xml
check "--why tells the same of the replay" cmp "$stdout" played
check "which reports nothing" stderr_is ""
run map-run --profile --unoptimised --replay walk.rec map.xml
check "--profile works on it" stdout_has " go"
check "and plain graphs don't diverge" stderr_is ""
run map-run --until 5s --replay walk.rec map.xml
check "--until stops it early" stdout_is ""

map-run --until 3s --save walk.save map.xml
run map-run --restore walk.save --trace --record rest.rec map.xml
cp "$stdout" played
run map-run --trace --replay rest.rec map.xml
check "a restored world is recorded from its save" cmp "$stdout" played
check "and replays to its end" stdout_has "13.000 there"
check "with the same hashes" stderr_is ""

# edited SCRIPT
edited() {
    sed "$1" map.xml >edited.xml
    run map-run --replay walk.rec edited.xml
}

edited 's|<player name="red"/>|<player name="blue"/>&<unit name="bob" type="marine" owner="blue" at="point(5, 5)"/>|'
check "new declarations don't disturb a replay" stdout_is "13.000 there"
check "and it succeeds" status_is 0
edited 's/"there"/"here"/'
check "another argument diverges" status_is 1
check "at its time and line" stderr_has "edited.xml:10:7: error: the replay leaves the recording at 13.000"
check "with what was recorded" stderr_has 'recorded: at 13.000, action log {text="there"}, from line 10 of map.xml'
check "and what happened" stderr_has 'replayed: at 13.000, action log {text="here"}'
check "which isn't printed as a log" stdout_is ""
edited '/<log/d'
check "a call that isn't made diverges" stderr_has "replayed: no such call"
edited 's/"1s"/"400ms"/'
check "a call that comes early diverges then" stderr_has "the replay leaves the recording at 0.400"
edited 's|<log text="there"/>|&<log text="more"/>|'
check "so does one call too many" stderr_has "recorded: no call of the game here"

sed '/^sum /d; s/^moved ann/moved bob/' walk.rec >other.rec
run map-run --replay other.rec map.xml
check "a name that the map lacks is named" stderr_has "replayed: the map has no 'bob'"

sed '/^sum /d; s/^seed 5/seed 6/' walk.rec >other.rec
run map-run --replay other.rec map.xml
check "a difference that the game never sees is caught by the hash" stderr_has "leaves the recording at 10.000"
check "which tells since when" stderr_has "came to differ after 0.000"

sed '/^call 13000/q' walk.rec >cut.rec
printf retu >>cut.rec
run map-run --replay cut.rec map.xml
check "a recording that is cut off plays as far as it goes" stdout_is "13.000 there"
check "and says so" stderr_has "cut off at 13.000 inside a call of the game"
check "but doesn't fail" status_is 0

run map-run --replay cut.rec --save cut.save map.xml
check "it is recovered" status_is 0
check "at the step before the cut" stderr_has "the world is recovered at 12.950"
run map-run --restore cut.save map.xml
check "and the game goes on from there" stdout_is "13.000 there"
check "with the sandbox's state" stderr_is ""
run map-run --replay cut.rec --save edited.save edited.xml
check "an edited map recovers nothing" status_is 1
check "and writes no save" test ! -e edited.save
run map-run --replay cut.rec --save cut.save --until 1s map.xml
check "a recovery has no --until" status_is 2

# The sandbox knows its units by their handles, and these differ in a replay of a restored world.
sample=$top_srcdir/maps/millford.xml
map-run --until 20s --save early.save "$sample" >/dev/null
map-run --restore early.save --until 120s --record long.rec --save whole.save "$sample" >whole.out
head -c $(($(wc -c <long.rec) * 2 / 3)) long.rec >cut.rec
map-run --replay cut.rec --save cut.save "$sample" >/dev/null 2>&1
run map-run --restore cut.save --until 120s --record rest.rec "$sample"
check "a recovered sample map comes to the same state" test "$(grep '^hash' rest.rec | tail -n 1)" = "$(grep '^hash' long.rec | tail -n 1)"

# refused NAME CAUSE SCRIPT
refused() {
    sed "$3" walk.rec >bad.rec
    run map-run --replay bad.rec map.xml
    check "$1 is refused" status_is 1
    check "$1: the cause is named" stderr_has "$2"
    check "$1: nothing is played" stdout_is ""
}

refused "another kind of file" "isn't one" 1d
refused "a newer format" "version 3" '1s/2/3/'
refused "a changed number" "checksum is wrong" 's/^seed 5/seed 6/'
refused "an unknown line" "no line starts with 'flew'" 's/^moved/flew/'
refused "time that goes back" "time can't go" 's/^advance 2000/advance 1/'

run map-run --replay missing.rec map.xml
check "a missing recording is named" stderr_has missing.rec
check "with status 2" status_is 2
run map-run --seed 1 --replay walk.rec map.xml
check "the recording has the seed" stderr_has "--replay can't be used with --seed"
run map-run --record ./map.xml map.xml
check "a map isn't recorded over" stderr_has "is a file of the map"
run map-run --record no/such/folder.rec map.xml
check "a recording that can't be written is an error" status_is 2

finish
