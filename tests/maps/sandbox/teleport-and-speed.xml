<!-- A walker goes on from where it is teleported to, at the speed that it has now. -->
<map format="1" name="teleport_and_speed">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="gate"/></order>
      <wait for="1001ms"/>
      <teleport unit="ann" to="point(10, 8)"/>
      <wait for="1s"/>
      <set variable="ann.speed" to="0"/>
      <wait for="1s"/>
      <log text="{ann.position}"/>
      <set variable="ann.speed" to="6"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.001 (10, 6)
4.000 ann move done at (10, 0)
-->
