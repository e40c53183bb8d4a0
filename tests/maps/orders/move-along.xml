<!-- move_along is one order that visits each point of a path. -->
<map format="1" name="move_along">
  <include file="../world.xml"/>
  <path name="route"><point x="10" y="0"/><point x="10" y="10"/></path>
  <region name="corner"><circle x="10" y="0" radius="0.2"/></region>
  <trigger>
    <events><unit_enters region="corner"/></events>
    <actions><log text="at the corner"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome} at {ann.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><order unit="ann"><move_along path="route"/></order></actions>
  </trigger>
</map>
<!-- prints
~4.900 at the corner
~10.000 move_along done at (10, 10)
-->
