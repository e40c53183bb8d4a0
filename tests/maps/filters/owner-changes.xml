<!-- A filter by owner follows a unit that changes sides. -->
<map format="1" name="owner_changes">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_damaged unit="red"/></events>
    <actions><log text="red"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="blue"/></events>
    <actions><log text="blue"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="ann" amount="1"/>
      <wait for="1s"/>
      <set variable="ann.owner" to="blue"/>
      <damage unit="ann" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 red
1.000 blue
-->
