#!/bin/sh
# What the warnings say, how they meet --werror and libraries, and that the shipped maps have none.
# tests/maps/warnings has the cases of each rule.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

is_clean() { status_is 0 && stderr_is ""; }
warns_once() { [ "$(grep -c ': warning: ' "$stderr")" -eq 1 ] && stderr_has "$1"; }

run map-lint --werror "$top_srcdir/maps"
check "all of maps/ is clean" is_clean

cat >rally.xml <<'XML'
<map format="1" name="rally">
<event name="ping"/><event name="pong"/>
<trigger name="serve"><events><raised event="ping"/></events>
<actions><raise event="pong()"/></actions></trigger>
<trigger name="answer"><events><raised event="pong"/></events>
<actions><raise event="ping()"/></actions></trigger>
</map>
XML
run map-lint rally.xml
check "a warning alone is status 0" status_is 0
check "a loop is reported once, at its first step" warns_once "rally.xml:4:24: warning: this <raise> sets 'serve' off again"
check "a note shows its other step" stderr_has "rally.xml:6:24: note: it leads to 'answer', whose <raise> leads back"
run map-lint --werror rally.xml
check "--werror makes it status 1" status_is 1
run map-lint --werror --allow event-loop rally.xml
check "--allow leaves it out" is_clean

cat >parts.xml <<'XML'
<library format="1">
<variable name="spare" type="int"/>
<trigger name="for_maps_to_run"/>
<function name="lucky" type="bool" value="percent_chance(0.15)"/>
</library>
XML
run map-lint parts.xml
check "a library by itself has its slips reported, but not its spares" warns_once "help: write 15, or 15 / 100"

sed 's/pong()/pang()/' rally.xml >broken.xml
run map-lint broken.xml
check "a map with an error gets no warnings" test "$status $(grep -c ': warning: ' "$stderr")" = "1 0"

awk -v n=20000 'BEGIN {
    print "<map format=\"1\" name=\"ring\">"
    for (i = 0; i < n; i++)
        printf "<event name=\"e%d\"/><trigger><events><raised event=\"e%d\"/></events>" \
            "<actions><raise event=\"e%d()\"/></actions></trigger>\n", i, i, (i + 1) % n
    print "</map>"
}' >ring.xml
run map-lint ring.xml
check "a loop through 20,000 triggers is one warning" warns_once "[event-loop]"
check "and it shows only its first steps" test "$(grep -c ': note: ' "$stderr")" -eq 8

finish
