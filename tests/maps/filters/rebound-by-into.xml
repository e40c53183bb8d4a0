<!-- create_unit's into rebinds a filter before unit_created has its turn. -->
<map format="1" name="rebound_by_into">
  <include file="../world.xml"/>
  <variable name="boss" type="unit"/>
  <trigger name="born">
    <events><unit_created unit="boss"/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="gate"/>
      <create_unit type="wolf" owner="blue" at="gate" into="boss"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 wolf#5
-->
