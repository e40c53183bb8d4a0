#!/bin/sh
# Plays the library's trials with LIBRARY_SEEDS seeds, and shows that they find the faults of the first release's texts.
. "${top_srcdir:?}/tests/support/tap.sh"

# shellcheck disable=SC2317 # check calls it by name
passes() {
    cat "$stdout"
    status_is 0
}

run map-run --seeds "${LIBRARY_SEEDS:-1}" "$top_srcdir/tests/proof/library.tests.xml"
check "every combination of behaviors holds up" passes

cp "$top_srcdir/tests/proof/library.xml" .
cat >old.tests.xml <<'END'
<tests format="1" map="library.xml">
  <action name="tell">
    <actions>
      <expect that="judged == 32" within="1ms"/>
      <for_each name="line" in="faults"><log text="{line}"/></for_each>
    </actions>
  </action>
  <test name="guards"><call action="hold_trials(travels, guards, pens: 32)"/><call action="tell"/></test>
  <test name="kiters"><call action="hold_trials(patrols, kites, pens: 32)"/><call action="tell"/></test>
</tests>
END
run map-run --library-folder "$top_srcdir/src/load/xml/libraries-1" old.tests.xml
for fault in 'moves while held' 'strikes while held' 'spins' 'is stuck' 'keeps a changed field' 'arrives elsewhere'; do
    check "the trials find one of the first release that $fault" stdout_has "$fault"
done
finish
