<!-- unit_approaches fires for the units in range each time that it is armed, but not for near itself. -->
<map format="1" name="approach_already_in_range">
  <include file="../world.xml"/>
  <trigger name="notice">
    <events><unit_approaches near="ann" range="45"/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <disable trigger="notice"/>
      <teleport unit="fang" to="gate"/>
      <wait for="1s"/>
      <enable trigger="notice"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 bob
2.000 bob
2.000 fang
-->
