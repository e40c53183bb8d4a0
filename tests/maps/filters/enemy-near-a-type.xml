<!-- The range is measured from every fox, and the unit that listens changes sides. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf"/>
  <unit_type name="fox"/>
  <behavior name="spy">
    <trigger>
      <events><unit_approaches unit="enemy" range="8" near="fox"/></events>
      <actions><log text="{self} sees {event.unit} by {event.near}"/></actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="red" at="point(0, 0)"><behave as="spy"/></unit>
  <unit name="fox1" type="fox" owner="red" at="point(100, 0)"/>
  <unit name="w" type="wolf" owner="red" at="point(103, 0)"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><set variable="u.owner" to="blue"/></actions>
  </trigger>
</map>
<!-- prints
1.000 u sees w by fox1
-->
