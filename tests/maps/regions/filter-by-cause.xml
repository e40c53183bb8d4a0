<!-- unit_leaves can be filtered by its cause. -->
<map format="1" name="filter_by_cause">
  <include file="../world.xml"/>
  <trigger name="escaped">
    <events><unit_leaves region="yard" cause="walked or teleported"/></events>
    <actions><log text="{event.unit} {event.cause}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="all_units()" to="point(100, 100)"/>
      <kill unit="ann"/>
      <teleport unit="bob" to="gate"/>
      <order unit="fang"><move to="point(90, 100)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 bob teleported
~0.050 fang walked
-->
