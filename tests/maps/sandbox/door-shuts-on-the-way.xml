<!-- A walker plans again when the ground changes, and clear_ground opens the terrain's own walls. -->
<map format="1" name="door_shuts_on_the_way">
  <player name="green"/>
  <player name="grey"/>
  <unit_type name="walker" speed="2" damage="100" range="4"/>
  <unit name="walt" type="walker" owner="green" at="point(0.5, 0.5)"/>
  <terrain width="20" height="1"><rect x="15" y="0" width="1" height="1"/></terrain>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="walt"><move to="point(10.5, 0.5)"/></order>
      <wait for="1001ms"/>
      <block_ground region="rect(point(5, 0), 1, 1)"/>
      <wait for="999ms"/>
      <clear_ground region="rect(point(0, 0), 20, 1)"/>
      <order unit="walt"><move to="point(18.5, 0.5)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
1.050 walt move failed at (2.5, 0.5)
10.000 walt move done at (18.5, 0.5)
-->
