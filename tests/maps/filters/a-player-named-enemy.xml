<!-- A map's own `enemy` and `dormant` keep their meaning. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <player name="enemy"/>
  <property name="dormant" of="unit" type="int" value="1"/>
  <behavior name="b">
    <trigger>
      <events><unit_damaged unit="enemy"/></events>
      <actions><wait for="1s"/><log text="{event.unit} {self.dormant}"/></actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="b"/></unit>
  <unit name="r" type="wolf" owner="red" at="point(1, 0)"/>
  <unit name="e" type="wolf" owner="enemy" at="point(2, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions><damage unit="[r, e]" amount="1"/></actions>
  </trigger>
</map>
<!-- prints
1.000 e 1
-->
