<!-- A goal that is walled off, blocked or off the terrain fails at the first step. -->
<map format="1" name="unreachable_fails">
  <player name="green"/>
  <player name="grey"/>
  <unit_type name="walker" speed="2" damage="100" range="4"/>
  <unit name="walt" type="walker" owner="green" at="point(0.5, 0.5)"/>
  <terrain width="5" height="3"><row>...#.</row><row>...##</row><row>.....</row></terrain>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="goal" in="[point(4.5, 2.5), point(3.5, 1.5), point(6, 0.5)]">
        <order unit="walt" mode="append"><move to="goal"/></order>
      </for_each>
      <order unit="walt" mode="append"><move to="point(4.5, 0.5)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.050 walt move failed at (0.5, 0.5)
0.100 walt move failed at (0.5, 0.5)
0.150 walt move failed at (0.5, 0.5)
2.150 walt move done at (4.5, 0.5)
-->
