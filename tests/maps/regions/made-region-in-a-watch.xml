<!-- The units in a made region can be watched. -->
<map format="1" name="made_region_in_a_watch">
  <include file="../world.xml"/>
  <variable name="trap" type="region" value="circle(gate, 1)"/>
  <trigger name="full">
    <events><becomes_true that="count(units_in(trap)) == 2"/></events>
    <actions><log text="full"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <teleport unit="ann" to="gate"/>
      <wait for="1s"/>
      <teleport unit="bob" to="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 full
-->
