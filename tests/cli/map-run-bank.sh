#!/bin/sh
# Checks map-run --bank, and that no output replaces a bank or a saved player.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >arena.xml <<'END'
<map format="1" name="arena">
  <variable name="wins" type="int" bank="true"/>
  <variable name="best" type="int" bank="true" value="7"/>
  <variable name="rounds" type="int"/>
  <trigger>
    <events><map_starts/></events>
    <actions><increase variable="wins"/><increase variable="rounds"/><log text="{wins} {rounds}"/><end_game/></actions>
  </trigger>
</map>
END

run map-run --bank arena.bank arena.xml
check "without the file, the first values hold" stdout_is "0.000 1 1"
run map-run --bank arena.bank --record arena.rec arena.xml
check "the next game has the bank's variables, and no others" stdout_is "0.000 2 1"
run map-run --replay arena.rec arena.xml
check "its recording needs no bank" stdout_is "0.000 2 1"

cp arena.bank kept
grep -v best arena.xml >fewer.xml
run map-run --bank arena.bank fewer.xml
check "a map that would lose a value is refused" stderr_has "add --carry-over"
check "with the value's name" stderr_has "best"
check "and the bank is whole" cmp arena.bank kept
run map-run --bank arena.bank --carry-over fewer.xml
check "--carry-over accepts that" stdout_is "0.000 3 1"

# kept FILE MESSAGE OPTION: the command fails with the message, and leaves the file as it was.
kept() {
    cp "$1" kept
    run map-run "$3" "$1" arena.xml
    check "$3 refuses $1" stderr_has "$2"
    check "before playing" stdout_is ""
    check "and keeps it" cmp "$1" kept
}
map-run --save arena.save arena.xml >/dev/null
cat "$top_srcdir/tests/run/save/player-1.save" >eve.player
echo "my notes" >notes.txt
sed 's/(set 1 3)/(set 1 9)/' arena.bank >damaged.bank
kept arena.bank "which is a bank" --save
kept arena.bank "which is a bank" --trace-json
kept eve.player "which is a saved player" --save
kept eve.player "which is a saved player" --record
kept eve.player "which is a saved player" --bank
kept arena.save "which is a save" --bank
kept arena.xml "a file of the map" --bank
kept notes.txt "error" --bank
kept damaged.bank "error" --bank

run map-run --bank new --save new arena.xml
check "it shares no file with another output" stderr_has "too"
run map-run --bank nowhere/new arena.xml
check "a wrong path is found before the game" stdout_is ""
check "and is a usage error" status_is 2
run map-run --bank arena.bank --replay arena.rec arena.xml
check "a replay takes no bank" stderr_has "--bank can't be used with --replay"
echo '<map format="1" name="plain"/>' >plain.xml
run map-run --bank arena.bank plain.xml
check "nor does a map without one" stderr_has 'bank="true"'

finish
