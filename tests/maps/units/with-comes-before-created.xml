<!-- create_unit's with is in place before anyone hears of the unit. -->
<map format="1" name="with_comes_before_created">
  <include file="../world.xml"/>
  <trigger name="born">
    <events><unit_created/></events>
    <actions><log text="{event.unit.life}/{event.unit.max_life}"/></actions>
  </trigger>
  <trigger name="hurt">
    <events><unit_damaged/></events>
    <actions><log text="damaged"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="gate"><with property="max_life" value="200"/></create_unit>
      <create_unit type="wolf" owner="blue" at="gate"><with property="life" value="1"/></create_unit>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 200/200
0.000 1/80
-->
