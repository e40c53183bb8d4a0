<!-- A created unit exists at once, with its type's values, and is numbered among all units. -->
<map format="1" name="create">
  <include file="../world.xml"/>
  <variable name="made" type="unit"/>
  <trigger name="born">
    <events><unit_created/></events>
    <actions><log text="created {event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="red" at="gate" into="made"/>
      <log text="{made} {made.type} {made.owner} {made.position} {made.life} {made.speed} {made.damage} {made.range} {made.cooldown}"/>
      <remove_unit unit="made"/>
      <wait for="1s"/>
      <create_unit type="marine" owner="red" at="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 wolf#4 wolf red (10, 0) 80 4 20 1 2s
0.000 created wolf#4
1.000 created marine#5
-->
