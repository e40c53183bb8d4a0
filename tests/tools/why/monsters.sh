#!/bin/sh
# map-run --why on held rounds, repeating watches, waiting orders, stances and dormant units.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >m.xml <<'MAP'
<map format="1" name="m">
  <player name="red"/><unit_type name="marine" max_life="40"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="marine" owner="red" at="point(0, 9)"><behave as="guard"/></unit>
  <variable name="keys" type="int"/>
  <trigger name="held"><events><every period="1s" while="keys gt 5"/></events></trigger>
  <trigger name="again"><events><becomes_true that="keys == 0" repeat="1s"/></events></trigger>
  <trigger name="walk"><events><map_starts/></events><actions><order unit="ann" wait="true"><hold/></order></actions></trigger>
  <behavior name="guard">
    <trigger name="nap"><events><behavior_starts/></events><actions><wait for="10s"/></actions></trigger>
    <trigger name="tick"><events><every period="5s"/></events></trigger>
    <trigger name="gloat"><events><unit_damaged unit="enemy"/></events></trigger>
  </behavior>
  <trigger><events><after delay="2500ms"/></events><actions>
    <set variable="bob.dormant" to="true"/><damage unit="ann" amount="1"/>
  </actions></trigger>
</map>
MAP

# tells TRIGGER WORDS
tells() {
    run map-run m.xml --until 20s --why "$1"
    cat "$stdout" "$stderr" >told
    check "$1: $2" file_has told "$2"
}

tells held 'its while "keys gt 5" is false (keys is 0)'
tells walk 'still busy: ann (hold)'
tells guard.nap 'its unit is dormant, so its clock stands with 7.5s left'
tells guard.tick 'dormant units, whose clocks stand still: 1 of 1'
tells guard.gloat 'its unit is ann, but the filter at m.xml:12 wants enemy'
tells again 'starts 21'
check "a watch with repeat isn't told to become false first" sh -c '! grep -q "must be false" told'
finish
