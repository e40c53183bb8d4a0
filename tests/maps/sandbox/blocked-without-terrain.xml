<!-- Ground can be blocked on the open plane too. -->
<map format="1" name="blocked_without_terrain">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <block_ground region="yard"/>
      <order unit="ann"><move to="center(yard)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.050 ann move failed at (0, 0)
-->
