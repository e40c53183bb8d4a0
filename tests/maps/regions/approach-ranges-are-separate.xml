<!-- Each trigger hears the approaches at its own range, and an arming reaches that trigger alone. -->
<map format="1" name="approach_ranges_are_separate">
  <include file="../world.xml"/>
  <trigger name="wide">
    <events><unit_approaches unit="ann" near="fang" range="1000"/></events>
    <actions><log text="wide"/></actions>
  </trigger>
  <trigger name="twin" enabled="false">
    <events><unit_approaches unit="ann" near="fang" range="1000"/></events>
    <actions><log text="twin"/></actions>
  </trigger>
  <trigger name="narrow">
    <events><unit_approaches unit="ann" near="fang" range="2"/></events>
    <actions><log text="narrow"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <enable trigger="twin"/>
      <wait for="1s"/>
      <teleport unit="ann" to="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 wide
1.000 twin
2.000 narrow
-->
