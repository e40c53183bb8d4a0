#!/bin/sh
# No output of any command replaces an input or a user's work, and a file that is replaced is whole or as it was.
. "${top_srcdir:?}/tests/support/tap.sh"

mkdir kept
cat >kept/m.xml <<'END'
<map format="1" name="m">
  <use vocabulary="game.xml"/>
  <include file="part.xml"/>
  <trigger name="hello">
    <events><map_starts/></events>
    <actions><log text="ready"/></actions>
  </trigger>
  <trigger name="echo">
    <events><chat/></events>
    <actions><set variable="lines" to="lines + 1"/><log text="lines {lines}"/></actions>
  </trigger>
</map>
END
echo '<library format="1"><variable name="lines" type="int"/></library>' >kept/part.xml
echo '<vocabulary format="1" name="game"/>' >kept/game.xml
echo '<tests format="1" map="m.xml"><test name="starts"><expect that="lines == 0"/></test></tests>' >kept/a.tests.xml
cp kept/a.tests.xml kept/b.tests.xml
printf '<?xml version="1.0"?>\n<!-- <html> -->\n<map format="1"><trigger name="unfinished' >kept/broken.xml
echo '<map format="1"/>' | iconv -t UTF-16 >kept/wide.xml
printf '<?xml version="1.0" encoding="nonsense"?><!-- \377 --><map format="1"/>' >kept/garbled.xml
(cd kept && map-run m.xml --save game.save --record game.rec) >/dev/null
cp kept/* .
ln -s part.xml soft
ln game.xml hard

untouched() {
    for original in kept/*; do cmp "$original" "${original#kept/}" || return; done
}

refused_as() {
    status_is 2 && stderr_has "which is $1" && stdout_is "" && untouched
}

# refuses_all FILE WHAT: each output of each command is refused.
refuses_all() {
    for command in "map-run m.xml --save" "map-run m.xml --record" "map-run m.xml --trace-json" \
        "map-run a.tests.xml --junit" "map-run a.tests.xml --lcov" "map-view --no-graphs m.xml -o" "map-view --dot m.xml -o"; do
        case $1,$command in game.save,*--save | game.rec,*--record) continue ;; esac
        # shellcheck disable=SC2086
        run $command "$1"
        check "$command $1 is refused" refused_as "$2"
    done
}

for file in m.xml ./kept/../part.xml game.xml soft hard; do refuses_all "$file" "a file of the map"; done
refuses_all b.tests.xml "a tests file"
refuses_all broken.xml "a map"
refuses_all garbled.xml "a map"
refuses_all wide.xml "a map"
refuses_all kept/part.xml "a library"
refuses_all game.rec "a recording"
refuses_all game.save "a save"

run map-run a.tests.xml --junit a.tests.xml
check "the tests that are played are an input" refused_as "a file of the map"
run map-run m.xml --replay game.rec --trace-json game.rec
check "so is the recording" refused_as "the file of --replay too"
run map-run m.xml --restore game.save --record game.save
check "and the save" refused_as "the file of --restore too"
echo /quit >script
# shellcheck disable=SC2094
run map-run m.xml --play --save script <script
check "and a script on standard input" refused_as "standard input"
ln -s new dangling
run map-run m.xml --save ./new --record dangling
check "two outputs can't be one new file" refused_as "the file of --record too"
check "and it isn't made" test ! -e new
run map-run a.tests.xml --junit /dev/null --lcov /dev/null
check "but they can be one device" status_is 0

cp game.save again.save
echo hi | map-run m.xml --play --restore again.save --save again.save >/dev/null 2>&1
echo hi >script
run map-run m.xml --play --restore again.save --save again.save <script
check "a game goes on from a save and replaces it" stdout_has "lines 2"

mode_and_owner() {
    # shellcheck disable=SC2012
    ls -nL "$1" | awk '{ print substr($1, 1, 10), $3, $4 }'
}

is_replaced() {
    status_is 0 && test -L link && file_lacks out stale && test -s out && test "$(mode_and_owner out)" = "$before"
}

ln -s out link
for command in "map-run m.xml --save" "map-run m.xml --record" "map-run m.xml --trace-json" \
    "map-run a.tests.xml --junit" "map-run a.tests.xml --lcov" "map-view --no-graphs m.xml -o"; do
    echo stale >out
    chmod 764 out
    [ "$(id -u)" -ne 0 ] || chown 1234:5678 out
    before=$(mode_and_owner out)
    # shellcheck disable=SC2086
    run $command link
    check "$command keeps a link, the mode and the owner" is_replaced
    # shellcheck disable=SC2086
    run $command link
    check "$command replaces its own kind" is_replaced
done

run map-run m.xml --save dangling
check "a link to a file that is yet to be made is followed" eval 'test -L dangling && file_has new "trigmap save"'
run map-run a.tests.xml --junit /dev/stdout
check "/dev/stdout takes a report after what was printed" eval 'stdout_has "ok 1" && stdout_has "<testsuites>"'
map-run m.xml --trace-json /dev/stdout | cat >piped
check "and a trace, through a pipe" file_has piped '"kind":"start"'

echo stale >locked
chmod 444 locked
run map-run a.tests.xml --junit locked
check "a read-only file is left alone" eval 'status_is 2 && stderr_has read-only && file_is locked stale'

run map-run m.xml --play --save nowhere/game.save <script
check "a save that can't be written is reported before the game" eval 'status_is 2 && stdout_is ""'

mkdir site
echo stale >site/page.html
run sh -c 'ulimit -f 8 && exec map-view --no-graphs m.xml -o site/page.html'
check "a page that can't be written whole is reported" eval 'status_is 2 && stderr_has "can'\''t write"'
check "the old page stays" file_is site/page.html stale
check "and nothing is left beside it" test "$(ls -A site)" = page.html

if [ -w /dev/full ]; then
    run map-run m.xml --trace-json /dev/full --save survivor.save
    check "a trace that fails doesn't cost the save" eval 'status_is 2 && file_has survivor.save "trigmap save"'
fi

mkfifo keyboard
for signal in INT TERM HUP; do
    : >said
    map-run m.xml --play --save "$signal.save" <keyboard >said 2>&1 &
    game=$!
    exec 3>keyboard
    printf 'one\ntwo\n' >&3
    until grep -q "lines 2" said || ! kill -0 "$game"; do sleep 0.1; done
    kill -s "$signal" "$game"
    # Under nohup the game ignores SIGHUP, and then stops at the end of its input.
    [ "$signal" != HUP ] || exec 3>&-
    run wait "$game"
    exec 3>&-
    check "--play stops cleanly at SIG$signal" status_is 0
    run map-run m.xml --play --restore "$signal.save" <script
    check "and has saved the game as it was" stdout_has "lines 3"
done

finish
