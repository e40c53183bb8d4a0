<!-- Fatal damage raises unit_damaged, then unit_dies, and the unit is gone before either. -->
<map format="1" name="fatal_damage">
  <include file="../world.xml"/>
  <trigger name="died">
    <events><unit_dies/></events>
    <actions><log text="{event.unit} killed by {event.source}"/></actions>
  </trigger>
  <trigger name="hurt">
    <events><unit_damaged/></events>
    <actions>
      <log text="{event.unit} took {event.amount}, alive {event.unit.alive}"/>
      <heal unit="event.unit" amount="40"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="ann" amount="40" source="fang"/>
      <log text="{ann.alive} {ann.life}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 false 0
0.000 ann took 40, alive false
0.000 ann killed by fang
-->
