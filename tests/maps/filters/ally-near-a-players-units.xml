<!-- A player's behavior measures from each of its units. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="lookout" of="player">
    <trigger>
      <events><unit_approaches unit="ally and fox" range="8" near="self"/></events>
      <actions><log text="{self} sees {event.unit}"/></actions>
    </trigger>
    <trigger>
      <events><unit_departs unit="ally and fox" range="8" near="self"/></events>
      <actions><log text="{self} loses {event.unit}"/></actions>
    </trigger>
  </behavior>
  <player name="green"><behave as="lookout"/></player>
  <unit_type name="fox"/>
  <unit name="u" type="wolf" owner="green" at="point(0, 0)"/>
  <unit name="fox1" type="fox" owner="red" at="point(3, 0)"/>
  <unit name="w" type="wolf" owner="red" at="point(4, 0)"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <set_alliance player="red" with="green" stance="ally"/>
      <wait for="1s"/>
      <set variable="fox1.owner" to="blue"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 green sees fox1
2.000 green loses fox1
-->
