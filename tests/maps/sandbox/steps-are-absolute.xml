<!-- Units act at multiples of 50 ms, after what falls due then, and no order ends in its first instant. -->
<map format="1" name="steps_are_absolute">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="20ms"/>
      <order unit="ann"><move to="point(1, 0)"/></order>
      <wait for="80ms"/>
      <log text="{ann.position}"/>
      <wait for="1ms"/>
      <log text="{ann.position}"/>
      <wait for="899ms"/>
      <order unit="ann"><move to="ann"/><move to="ann"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.100 (0.06, 0)
0.101 (0.16, 0)
0.550 ann move done at (1, 0)
1.050 ann move done at (1, 0)
1.100 ann move done at (1, 0)
-->
