<!-- An attack_move stops fighting a player who is no enemy any more. -->
<map format="1" name="attack_move_follows_alliances">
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
      <teleport unit="fang" to="point(0, 3)"/>
      <order unit="ann"><attack_move to="point(2, 0)"/></order>
      <wait for="1501ms"/>
      <set_alliance player="red" with="blue" stance="neutral"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.050 ann hits fang for 10: 70
1.050 ann hits fang for 10: 60
2.500 ann attack_move done at (2, 0)
-->
