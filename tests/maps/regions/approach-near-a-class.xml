<!-- near may be a type, and then covers the units created later. -->
<map format="1" name="approach_near_a_class">
  <include file="../world.xml"/>
  <trigger name="notice">
    <events><unit_approaches unit="red" near="wolf" range="3"/></events>
    <actions><log text="{event.unit} near {event.near}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <create_unit type="wolf" owner="blue" at="bob"/>
      <wait for="1s"/>
      <create_unit type="marine" owner="red" at="fang"/>
      <create_unit type="marine" owner="blue" at="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 bob near wolf#4
2.000 marine#5 near fang
-->
