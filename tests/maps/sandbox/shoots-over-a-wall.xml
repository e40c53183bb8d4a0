<!-- An attack needs only to get within range, and fails if it can't. -->
<map format="1" name="shoots_over_a_wall">
  <player name="green"/>
  <player name="grey"/>
  <unit_type name="walker" speed="2" damage="100" range="4"/>
  <unit name="walt" type="walker" owner="green" at="point(0.5, 0.5)"/>
  <terrain width="20" height="1"><rect x="5" y="0" width="1" height="1"/></terrain>
  <unit name="near_one" type="walker" owner="grey" at="point(8.5, 0.5)"/>
  <unit name="far_one" type="walker" owner="grey" at="point(9.5, 0.5)"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="walt"><attack target="near_one"/><attack target="far_one"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 walt attack done at (4.5, 0.5)
2.050 walt attack failed at (4.5, 0.5)
-->
