<!-- A walk takes its length over the speed, however long it is, and ends on the very point. -->
<map format="1" name="arrives_exactly">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="point(6000, 8000, 7)"/></order>
      <order unit="bob"><move to="point(1, 41)"/></order>
    </actions>
  </trigger>
</map>
<!-- until 2h -->
<!-- flags reload-every=10s -->
<!-- prints
0.750 bob move done at (1, 41)
5000.000 ann move done at (6000, 8000, 7)
-->
