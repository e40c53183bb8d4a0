<!-- A map's own `enemy`, `ally` and `dormant` don't change what the library means by those names. -->
<map format="1" name="own_names">
  <include library="guard"/>
  <include library="kiter"/>
  <include library="sleeper"/>
  <player name="enemy"/>
  <player name="ally"/>
  <tag name="heroes"/>
  <property name="dormant" type="int" value="7"/>
  <unit_type name="wolf" speed="4" damage="10"/>
  <unit name="fang" type="wolf" owner="enemy" at="point(0, 0)"><behave as="guard"/></unit>
  <unit name="hiss" type="wolf" owner="enemy" at="point(0, 2)"><behave as="kiter"/></unit>
  <unit name="doze" type="wolf" owner="enemy" at="point(0, 90)"><behave as="sleeper(heroes)"/></unit>
  <unit name="ann" type="wolf" owner="ally" at="point(5, 0)"/>
  <trigger>
    <events><after delay="100ms"/></events>
    <actions><log text="{fang.guard.foe} {hiss.kiter.foe} {doze.sleeper.phase} {doze.dormant}"/></actions>
  </trigger>
</map>
<!-- until 1s -->
<!-- prints
0.100 ann ann asleep 7
-->
