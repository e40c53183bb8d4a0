<!-- A test that reads what can't be watched is marked as often as poll says. -->
<map format="1" name="poll">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="100ms"/>
      <wait_until that="now gt 2.5s" poll="1s"/>
      <log text="waited"/>
    </actions>
  </trigger>
  <trigger name="close">
    <events><becomes_true that="count(units_near(gate, 1)) gt 0" poll="2s"/></events>
    <actions><log text="noticed"/></actions>
  </trigger>
  <trigger name="mover">
    <events><after delay="4.5s"/></events>
    <actions><teleport unit="ann" to="gate"/></actions>
  </trigger>
</map>
<!-- until 20s -->
<!-- prints
3.100 waited
6.000 noticed
-->
