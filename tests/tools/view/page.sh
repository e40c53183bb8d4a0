#!/bin/sh
# Uses map-view's pages in headless Chromium. The checks themselves are in checks.js.
. "${top_srcdir:?}/tests/support/tap.sh"
here=$top_srcdir/tests/tools/view

browser=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)}
if [ -z "$browser" ] || ! command -v dot >/dev/null; then
    skip "the page works in a browser" "it needs Chromium and Graphviz"
    finish
fi

# browse PAGE: leaves the page's elements in the file `dom`, as they are once its scripts have run.
browse() {
    as_root=
    [ "$(id -u)" -ne 0 ] || as_root=--no-sandbox
    "$browser" --headless $as_root --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir="$PWD/profile" --window-size=1280,800 \
        --virtual-time-budget=60000 --dump-dom "file://$PWD/$1" >dom 2>browser.log
}

# try SCENARIO MAP OPTION...: adds the checks to a page. Its policy must go for that, so nothing rests on it here.
try() {
    scenario=$1
    shift
    map-view "$@" --language en -o page.html
    {
        grep -v '^<meta http-equiv="Content-Security-Policy"' page.html
        echo "<script>" && cat "$here/checks.js" && echo "runChecks($scenario);</script>"
    } >checked.html
    browse checked.html
    sed -n 's/^RESULT //p' dom >results
    while read -r verdict description; do
        check "$description" test "$verdict" = passed
    done <results
    check "$scenario ran to its end" file_has dom "<p>ALL CHECKED</p>"
}

map-view "$here/ford.xml" --language zh -o plain.html
browse "plain.html#trigger/wolves"
check "an untouched page runs under its own policy, and opens at its address" file_has dom "<h2>wolves</h2>"
check "--language chooses its first language" file_has dom "<h3>动作</h3>"

try checkReading "$here/ford.xml"
try checkTimeline "$here/ford.xml" --run 30s
map-run "$here/ford.xml" --until 30s --tick 50ms --record game.rec >/dev/null
try checkTimeline "$here/ford.xml" --replay game.rec
try checkMonsters "$here/monsters.xml" --run 2s
try checkAwkwardText "$here/awkward.xml" --run 1s

{
    echo '<map format="1"><player name="wild"/><unit_type name="rat"/><variable name="n" type="int"/>'
    awk 'BEGIN { for (i = 1; i <= 1000; i++) printf "<trigger name=\"idle%d\"><actions><increase variable=\"n\"/></actions></trigger>\n", i }'
    cat <<'END'
<trigger name="swarm"><events><map_starts/></events><actions>
  <for name="i" from="0" to="9999"><create_unit type="rat" owner="wild" at="point(i % 100, floor(i / 100))"/></for>
</actions></trigger>
<trigger name="busy"><events><every period="1s"/></events><actions>
  <repeat times="20000"><increase variable="n"/></repeat>
</actions></trigger>
<trigger name="bite"><events><after delay="2010ms"/></events><actions>
  <damage unit="first(all_units())" amount="30"/><wait for="10ms"/><kill unit="first(all_units())"/><wait for="10ms"/>
</actions></trigger>
<trigger name="rare"><events><after delay="3500ms"/></events><actions><log text="at last"/></actions></trigger>
</map>
END
} >crowd.xml
try checkCrowd crowd.xml --run 4s

finish
