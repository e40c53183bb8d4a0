#!/bin/sh
# Uses map-view's pages in headless Chromium and Firefox. The checks themselves are in checks.js.
. "${top_srcdir:?}/tests/support/tap.sh"
here=$top_srcdir/tests/tools/view

chromium=${CHROMIUM-$(command -v chromium || command -v chromium-browser || command -v google-chrome)}
firefox=${FIREFOX-$(command -v firefox-esr || command -v firefox)}
if [ -z "$chromium$firefox" ] || ! command -v dot >/dev/null; then
    skip "the page works in a browser" "it needs Graphviz, and Chromium or Firefox"
    finish
fi

# page CHECKS WIDTH ADDRESS MAP OPTION...: writes a page with those checks in it. Its policy stays, and lets them run.
count=0
page() {
    count=$((count + 1))
    checks=$1
    echo "[\"$count.html$3\", $2]," >>pages
    shift 3
    rm -f page.html
    run map-view --language en "$@" -o page.html
    [ -f page.html ] || check "the page for $checks is written" status_is 0
    {
        sed "/^<meta http-equiv/s/script-src/& 'nonce-checks'/" page.html
        echo '<script nonce="checks">' && cat "$here/checks.js" && echo "runChecks($checks);</script>"
    } >"$count.html"
}

{
    echo '<map format="1"><player name="wild"/><unit_type name="rat"/><variable name="n" type="int"/>'
    awk 'BEGIN { for (i = 1; i <= 1000; i++) printf "<trigger name=\"idle%d\"><actions><increase variable=\"n\"/></actions></trigger>\n", i }'
    cat <<'END'
<trigger name="swarm"><events><map_starts/></events><actions>
  <for name="i" from="0" to="9999"><create_unit type="rat" owner="wild" at="point(i % 100, floor(i / 100))"/></for>
</actions></trigger>
<trigger name="busy"><events><every period="1s"/></events><actions>
  <repeat times="10000"><increase variable="n"/></repeat>
  <damage unit="all_units()[5000]" amount="10"/>
  <repeat times="10000"><increase variable="n"/></repeat>
</actions></trigger>
<trigger name="bite"><events><after delay="2010ms"/></events><actions>
  <damage unit="first(all_units())" amount="30"/><wait for="10ms"/><kill unit="first(all_units())"/><wait for="10ms"/>
</actions></trigger>
<trigger name="rare"><events><after delay="3500ms"/></events><actions><log text="at last"/></actions></trigger>
</map>
END
} >crowd.xml
"$top_builddir/tests/tools/view/server" "$here/zone.xml" whole.rec 0
"$top_builddir/tests/tools/view/server" "$here/zone.xml" later.rec 8000
sed '/^advance 7000/,$d' whole.rec >cut.rec
sed 's/who comes?/go away/' "$here/zone.xml" >edited.xml

page checkReading 1280 "" "$here/ford.xml"
page checkHistory 1280 "" "$here/ford.xml" --run 30s
page checkTimeline 1280 "" "$here/ford.xml" --run 30s
page checkMisses 1280 "" "$here/misses.xml" --run 10s
page checkCards 1280 "" "$here/misses.xml" --run 10s
page checkChinese 1280 "#trigger/throw" "$here/misses.xml" --run 10s --language zh
page checkKeys 1280 "" "$here/misses.xml" --run 10s
page checkPhone 390 "#map?t=1&unit=grum" "$here/misses.xml" --run 10s
page checkServer 1280 "#map" "$here/zone.xml" --replay whole.rec
page checkFromSave 1280 "#trigger/dawn" "$here/zone.xml" --replay later.rec
page checkCutOff 1280 "#trigger/growl" "$here/zone.xml" --replay cut.rec
page checkDiverged 1280 "" edited.xml --replay whole.rec
page checkScenario 1280 "" "$here/zone-scenario.xml"
page checkMonsters 1280 "" "$here/monsters.xml" --run 2s
page checkAwkwardText 1280 "" "$here/awkward.xml" --run 1s
page checkCrowd 1280 "" crowd.xml --run 4s
{ echo '<!DOCTYPE html><body><script>' && cat "$here/frames.js" && echo "openPages([$(cat pages)]);</script>"; } >all.html

# browse NAME COMMAND...: runs a browser until the checks are through, and reports them.
browse() {
    name=$1
    shift
    HOME=$PWD "$@" "file://$PWD/all.html" >browser.log 2>&1 &
    browser=$!
    tenths=0
    while ! grep -q '^ALL CHECKED' browser.log && kill -0 "$browser" && [ $((tenths += 1)) -lt 3000 ]; do sleep 0.1; done
    kill "$browser"
    wait "$browser" 2>/dev/null
    sed -n 's/^RESULT //p' browser.log >results
    while read -r verdict description; do
        check "$name: $description" test "$verdict" = passed
    done <results
    check "$name: all $count pages were checked" file_has browser.log "ALL CHECKED"
}

if [ -n "$chromium" ]; then
    as_root=
    [ "$(id -u)" -ne 0 ] || as_root=--no-sandbox
    browse Chromium "$chromium" --headless $as_root --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update --host-resolver-rules="MAP * ~NOTFOUND" \
        --user-data-dir="$PWD/chromium" --window-size=1400,1000 --enable-logging=stderr
else
    skip "the page works in Chromium" "there is none"
fi

if [ -n "$firefox" ]; then
    mkdir firefox
    # It is to print, to count as having the focus, and to keep off the network.
    for setting in '"browser.dom.window.dump.enabled", true' '"focusmanager.testmode", true' \
        '"network.dns.disabled", true' '"network.proxy.type", 0' '"network.captive-portal-service.enabled", false' \
        '"network.connectivity-service.enabled", false' '"datareporting.policy.dataSubmissionEnabled", false' \
        '"browser.preonboarding.enabled", false' '"browser.aboutwelcome.enabled", false' \
        '"browser.navigation.requireUserInteraction", false'; do
        echo "user_pref($setting);"
    done >firefox/user.js
    browse Firefox "$firefox" --headless --no-remote --profile "$PWD/firefox"
else
    skip "the page works in Firefox" "there is none"
fi

finish
