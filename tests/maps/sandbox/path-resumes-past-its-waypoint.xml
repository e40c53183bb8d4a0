<!-- A path that is interrupted on a waypoint goes on to the next one, and not back. -->
<map format="1" name="path_resumes_past_its_waypoint">
  <include file="../world.xml"/>
  <path name="way"><point x="2" y="0"/><point x="2" y="6"/></path>
  <region name="bend"><circle x="2" y="0" radius="0.001"/></region>
  <trigger>
    <events><unit_enters region="bend"/></events>
    <actions><order unit="ann" mode="insert"><move to="point(2, 2)"/></order></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move_along path="way"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 ann move done at (2, 2)
4.000 ann move_along done at (2, 6)
-->
