<!-- A trigger enabled while a unit is inside hears it leave, and no enter. -->
<map format="1" name="enabled_late">
  <include file="../world.xml"/>
  <trigger name="late" enabled="false">
    <events><unit_enters region="yard"/><unit_leaves region="yard"/></events>
    <actions><log text="{event.unit in yard}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="ann" to="center(yard)"/>
      <wait for="1s"/>
      <enable trigger="late"/>
      <teleport unit="ann" to="point(101, 101)"/>
      <wait for="1s"/>
      <teleport unit="ann" to="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 false
-->
