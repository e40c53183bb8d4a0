<!-- A walker goes round a wall, by the middles of the cells past its end: 5 + 2 + 5 long. It never touches it. -->
<map format="1" name="round_a_wall">
  <player name="green"/>
  <player name="grey"/>
  <unit_type name="walker" speed="2" damage="100" range="4"/>
  <unit name="walt" type="walker" owner="green" at="point(0.5, 0.5)"/>
  <terrain width="10" height="10"><rect x="4" y="0" width="1" height="4"/></terrain>
  <region name="wall"><rect x="4" y="0" width="1" height="4"/></region>
  <trigger>
    <events><unit_enters region="wall"/></events>
    <actions><log text="touched"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="walt"><move to="point(8.5, 0.5)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
6.000 walt move done at (8.5, 0.5)
-->
