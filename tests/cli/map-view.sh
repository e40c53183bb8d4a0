#!/bin/sh
# map-view as a command: its options, its failures, and its graphs as DOT. tests/tools/view/page.sh tries the page itself.
# shellcheck disable=SC1111 # Sentences have curly quotes.
. "${top_srcdir:?}/tests/support/tap.sh"
cp "$top_srcdir"/tests/tools/view/*.xml .
map=ford.xml

# arrows NAME [OPTION...]: runs --dot, and leaves each arrow in the file `arrows` as "TAIL -LABEL-> HEAD".
arrows() {
    name=$1
    shift
    run map-view "$map" --dot="$name" "$@"
    awk -F '"' '{ split($1, words, " ") }
        words[2] == "->" { print label[words[1]] " -" $2 "-> " label[words[3]] }
        words[2] == "[label=" { gsub(/\\n/, " ", $2); label[words[1]] = $2 }' "$stdout" | LC_ALL=C sort >arrows
}

arrows crossing
check "conditions are predicates that stop as soon as they can" file_is arrows "\
A unit of settlers enters river --> event.unit.life > 20?
Deal 25 damage to event.unit --> Raise alarm(who: event.unit)
Raise alarm(who: event.unit) --> End
alarms = 0? -no-> ann.alive?
alarms = 0? -yes-> Deal 25 damage to event.unit
ann.alive? -no-> Deal 25 damage to event.unit
ann.alive? -yes-> End
event.unit.life > 20? -no-> End
event.unit.life > 20? -yes-> alarms = 0?"

arrows nightfall
check "a loop leads back, a break leads out, and a game's entries have sentences" file_is arrows "\
(alarms + 1) × 2 = tolls[0] − (4 − 1)? -no-> Wait for 1s
(alarms + 1) × 2 = tolls[0] − (4 − 1)? -yes-> Have ann yell “Help” [sic] (volume: 11)
Have ann yell “Help” [sic] (volume: 11) --> Order ann (replace) • dance (steps: 3)
Order ann (replace) • dance (steps: 3) --> Turn wolves off
Turn wolves off --> End
Wait for 1s --> alarms < 3?
alarms < 3? -no-> Have ann yell “Help” [sic] (volume: 11)
alarms < 3? -yes-> (alarms + 1) × 2 = tolls[0] − (4 − 1)?
dusk expires --> alarms < 3?"

arrows nightfall --language zh
check "Chinese takes a sentence in zh-CN" file_has arrows "alarms < 3？ -否-> 让 ann 大喊 “Help” (volume: 11)"

arrows links
check "the links tell who raises, enables and stops whom" file_is arrows "\
alarm -starts-> wolves
crossing -starts-> alarm
dusk -starts-> nightfall
nightfall -stops-> wolves
opening -enables-> crossing
opening -starts-> dusk"

arrows guard
check "a behavior's phases are joined by its triggers" file_is arrows "\
Start or reset --> resting
prowling --> tire 1min has passed
resting --> wake 2s has passed
tire 1min has passed --> Start or reset
wake 2s has passed --> prowling"

map=flows.xml
arrows loops
check "an endless loop has no way out but its return" file_is arrows "\
Choose one at random --> With weight 1
Choose one at random --> With weight 3
For each i from 1 to 3 -no-> Choose one at random
For each i from 1 to 3 -yes-> i = 2?
Log “{i}” --> For each i from 1 to 3
Start --> While true
While true --> For each i from 1 to 3
With weight 1 --> End
With weight 3 --> While true
i = 2? -no-> Log “{i}”
i = 2? -yes-> For each i from 1 to 3"

arrows waits
check "a wait's clauses are branches" file_is arrows "\
Call chatter --> Wait until loops starts
Call summon(times: 2) --> End
If the time runs out -no-> Wait until loops starts
If the time runs out -yes-> Call chatter
Start --> Wait for an event, for at most 2min • bell is raised
Wait for an event, for at most 2min • bell is raised --> If the time runs out
Wait until loops starts --> Call summon(times: 2)"

arrows gates
check "a cooldown, an overlap, weights that may be 0 and a stop all decide the way" file_is arrows "\
Already running? -no-> Taking turns at stage
Already running? -yes-> End
Choose one at random --> If all weigh 0
Choose one at random --> With weight the number of all players
Cooling down? -no-> Already running?
Cooling down? -yes-> End
End the turn at stage --> End
Every 1s --> Cooling down?
If all weigh 0 --> End the turn at stage
Stop all runs of gates --> End
Taking turns at stage --> Choose one at random
With weight the number of all players --> Stop all runs of gates"

arrows links
check "waits are woken, and only an action that leads on is a link" file_is arrows "\
bell -wakes-> waits
gates -stops-> gates
loops -wakes-> waits
summon -starts-> idler
waits -starts-> summon"

arrows idler
check "a go inside an action counts for its caller" file_has arrows "doze, in any phase Every 1s --> asleep"

map=values.xml
arrows twice
check "an action's value is a step of its graph" file_has arrows "Wait for 1s --> Give n × 2"
map-view values.xml --no-graphs --run 5s | sed 's/\\u0001[a-z][0-9]*\\u0002//g; s/\\u0003//g' >said
for sentence in "Local total of type int, starting as (the sum over scores) + bounty[wolf] — So far." \
    "Call say(what: tally(n: total)), and go on without waiting for it" "将 pack 中每个成员的 速度 设为" "Gives int" \
    "zh: 灰狼" '["wave(size: 2, gap: 5min)"' "total 变为 22" "并行的调用结束"; do
    check "the page says: $sentence" grep -Fq "$sentence" said
done

awk 'BEGIN {
    print "<map format=\"1\"><trigger name=\"t200\"/>"
    for (i = 0; i < 200; i++) printf "<trigger name=\"t%d\"><actions><run trigger=\"t%d\"/></actions></trigger>\n", i, i + 1
    print "</map>" }' >chain.xml
run map-view chain.xml --dot=links
check "a chain of 200 links is cut in two, and loses none" \
    test "$(grep -c '^digraph' "$stdout") $(grep -c -- '->' "$stdout") $(grep -c 'label="t150"' "$stdout")" = "2 200 2"

run map-view --dot ford.xml
check "a bare --dot writes six triggers, one behavior and the links" test "$(grep -c '^digraph' "$stdout")" = 8
run map-view --dot=nobody ford.xml
check "an unknown graph is wrong usage" status_is 2
check "and is named" stderr_has "'nobody'"

if command -v dot >/dev/null; then
    map-view --dot awkward.xml | dot -Tsvg >awkward.svg
    check "text in DOT comes out of Graphviz as it went in" \
        file_has awkward.svg '&lt;/script&gt;&lt;b id=&quot;planted&quot;&gt;&#39;\N\&quot;&amp;lt;</text>'
    check "up to its last backslash" file_has awkward.svg '>{a} [b] \”</text>'
    map-view ford.xml --run 10s -o one.html
    (cd / && map-view "$OLDPWD/ford.xml" --run 10s) >two.html
    check "a page is the same each time, wherever it is made from" cmp one.html two.html
else
    skip "Graphviz reads the DOT" "there is no Graphviz"
fi

run map-view awkward.xml --no-graphs --run 1s -o page.html
check "a page is written quietly" status_is 0
check "a map's text closes no script" test "$(grep -o '</script' page.html | wc -l)" -eq 2
check "opens no comment" file_lacks page.html '<!--'
check "and has no line separator" file_lacks page.html "$(printf '\342\200\250')"

echo kept >page.html
run map-view ford.xml --graphviz ./absent -o page.html
check "a missing Graphviz is a failure" status_is 2
check "that says what to install" grep -Eq "install (the package graphviz|Graphviz from graphviz.org)" "$stderr"
printf '#!/bin/sh\ncat >/dev/null\necho "out of ink" >&2\nexit 1\n' >failing
printf '#!/bin/sh\ncat >/dev/null\necho "node 99 1 1"\n' >babbling
printf '#!/bin/sh\nexit 3\n' >deaf
chmod +x failing babbling deaf
run map-view ford.xml --graphviz ./failing -o page.html
check "Graphviz's complaint is passed on" stderr_has "out of ink"
run map-view ford.xml --graphviz ./babbling -o page.html
check "an answer that is no layout is refused" stderr_has "isn't a layout"
run map-view ford.xml --graphviz ./deaf -o page.html
check "so is a program that doesn't listen" status_is 2
echo '<map format="1"><trigger><actions><log text="{nobody}"/></actions></trigger></map>' >wrong.xml
run map-view wrong.xml -o page.html
check "a map with errors fails" status_is 1
check "with the loader's words" stderr_has "[unknown-name]"
check "none of these failures touched the old page" file_is page.html kept

run map-view ford.xml --no-graphs -o ./spells.xml
check "a map's own file is never the output" cmp spells.xml "$top_srcdir/tests/tools/view/spells.xml"
check "which is wrong usage" status_is 2
run map-view ford.xml --no-graphs -o nowhere/page.html
check "an output that can't be written is named" stderr_has "can't write 'nowhere/page.html'"

cat >faulty.xml <<'END'
<map format="1">
  <variable name="n" type="int"/>
  <trigger name="divide"><events><map_starts/></events><actions><log text="{1 % n}"/></actions></trigger>
</map>
END
run map-view faulty.xml --no-graphs --run 1s -o page.html
check "a run error fails" status_is 1
check "but the page is written" file_has page.html '"timeline"'

cat >dice.xml <<'END'
<map format="1">
  <trigger><events><map_starts/></events><actions><log text="rolled {random(1, 1000000)}!"/></actions></trigger>
</map>
END
map-view dice.xml --no-graphs --run 1s --seed 7 -o page.html
check "a seed plays as it does in map-run" file_has page.html "$(map-run dice.xml --seed 7 | cut -d ' ' -f 2-)"

map-run ford.xml --until 30s --record game.rec >/dev/null
run map-view ford.xml --no-graphs --replay game.rec --run 10s -o page.html
check "a recording is replayed quietly" stderr_is ""
check "with its logs" file_has page.html '"2 wolves smell ann"'
check "and only as far as --run says" file_has page.html '"end":10000,'
head -n "$(($(wc -l <game.rec) / 2))" game.rec >cut.rec
run map-view ford.xml --no-graphs --replay cut.rec -o page.html
check "a recording that is cut off is shown" status_is 0
check "with a warning" stderr_has "[truncated-recording]"
sed 's/<move to="camp"/<move to="point(3, 3)"/' ford.xml >edited.xml
run map-view edited.xml --no-graphs --replay game.rec -o diverged.html
check "a replay that diverges fails" status_is 1
check "but has its page" file_has diverged.html '"timeline"'
run map-view ford.xml --no-graphs --replay dice.xml -o page.html
check "a file that is no recording fails" status_is 1

cat >wall.xml <<'END'
<map format="1">
  <player name="red"/><unit_type name="walker"/><unit name="ann" type="walker" owner="red" at="point(0, 0)"/>
  <trigger><events><map_starts/></events><actions>
    <block_ground region="circle(point(9, 0), 2)"/><order unit="ann"><move to="point(9, 0)"/></order>
    <wait_for_orders unit="ann"><on_failure><log text="no way in at {now}"/></on_failure></wait_for_orders>
  </actions></trigger>
</map>
END
map-view wall.xml --no-graphs --run 1min -o page.html
check "blocked ground is noted for the page" file_has page.html '"edits":[{"time":0,"blocks":1,'
check "and still stops the sandbox's walkers" file_has page.html "no way in at 0.05s"

cat >busy.xml <<'END'
<map format="1">
  <trigger name="chatter"><events><map_starts/></events><actions>
    <for name="i" from="1" to="60000"><log text="line {i}."/></for>
  </actions></trigger>
</map>
END
# unpack PAGE: its data, which is in zlib's format. With another header gzip reads that, and complains only of its end.
unpack() {
    { printf '\037\213\010\0\0\0\0\0\0\0' && sed -n 's/^<script id="data"[^>]*>"\(.*\)"<.*/\1/p' "$1" | base64 -d | tail -c +3; } |
        gzip -dc 2>/dev/null | grep -o '"line [0-9]*\."' >said
}
map-view busy.xml --no-graphs --run 1s -o page.html && unpack page.html
check "a busy trigger keeps its first lines and its last" test "$(grep -c '"line \(1\|30000\|60000\)\."' said)" = 2
map-view busy.xml --no-graphs --run 1s --keep chatter -o page.html && unpack page.html
check "and all of them with --keep" test "$(wc -l <said)" -eq 60000
run map-view ford.xml --no-graphs --run 10s --keep 'wolf#2' --keep wild --keep nobody -o page.html
check "--keep takes units and players too, but no unknown name" stderr_has "is called 'nobody'"

awk -v count=300 -f "$top_srcdir/tests/tools/view/bestiary.awk" >bestiary.xml
map-view bestiary.xml --no-graphs -o page.html
check "a page of many behaviors is smaller than their map" test "$(wc -c <page.html)" -lt "$(wc -c <bestiary.xml)"

echo '<map format="1"/>' >empty.xml
run map-view - --run 1min -o page.html <empty.xml
check "an empty map from standard input has a page" status_is 0

for options in "" "ford.xml ford.xml" "ford.xml --run 5" "ford.xml --seed 1" "ford.xml --language fr" "ford.xml --keep ann" \
    "ford.xml --dot --run 1s" absent.xml "ford.xml --no-graphs --replay absent.rec" \
    "ford.xml --replay game.rec --run 1s --seed 1" "ford.xml --replay page.html"; do
    # shellcheck disable=SC2086
    run map-view $options -o page.html
    check "'map-view $options' exits with 2" status_is 2
done

finish
