<!-- An attack_move goes for an enemy within 5, though its range is less, and then goes on. -->
<map format="1" name="attack_move_leaves_its_line">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_damaged/></events>
    <actions><log text="{event.source} hits {event.unit} for {event.amount}: {event.unit.life}"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="ann" to="point(60, 5)"/>
      <set variable="ann.life" to="20"/>
      <order unit="fang"><attack_move to="point(63, 0)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 fang hits ann for 20: 0
2.250 fang attack_move done at (63, 0)
-->
