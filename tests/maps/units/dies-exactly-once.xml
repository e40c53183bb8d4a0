<!-- However a unit is brought to death, and however often, it raises one unit_dies. -->
<map format="1" name="dies_exactly_once">
  <include file="../world.xml"/>
  <trigger name="died">
    <events><unit_dies/></events>
    <actions><log text="{event.unit} by {event.source}"/></actions>
  </trigger>
  <trigger name="hurt">
    <events><unit_damaged/></events>
    <actions><log text="damaged"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="ann" source="fang"/>
      <kill unit="ann"/>
      <damage unit="ann" amount="99"/>
      <set variable="ann.life" to="0"/>
      <set variable="bob.life" to="0"/>
      <kill unit="bob" source="fang"/>
      <remove_unit unit="fang"/>
      <kill unit="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann by fang
0.000 bob by none
-->
