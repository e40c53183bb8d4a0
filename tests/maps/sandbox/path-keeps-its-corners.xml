<!-- A step that passes a waypoint goes through it, and carries what is left of it into the next leg. -->
<map format="1" name="path_keeps_its_corners">
  <include file="../world.xml"/>
  <path name="hook"><point x="1" y="0"/><point x="1" y="1"/><point x="0" y="1"/></path>
  <region name="corner"><circle x="1" y="0" radius="0.001"/></region>
  <trigger>
    <events><unit_enters region="corner"/></events>
    <actions><log text="corner"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.speed" to="15"/>
      <order unit="ann"><move_along path="hook"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.100 corner
0.200 ann move_along done at (0, 1)
-->
