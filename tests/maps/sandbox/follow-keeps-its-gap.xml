<!-- A follower stops 1 from its target, and is done when that goes. -->
<map format="1" name="follow_keeps_its_gap">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="fang"><follow target="ann"/></order>
      <wait for="20s"/>
      <remove_unit unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
20.000 fang follow done at (1, 0)
-->
