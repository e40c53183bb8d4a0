<!-- An empty path is done, or for a patrol fails; a patrol of one point stands there. -->
<map format="1" name="paths_without_length">
  <include file="../world.xml"/>
  <variable name="nowhere" type="point[]"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move_along path="nowhere"/></order>
      <order unit="bob"><patrol path="nowhere"/></order>
      <order unit="fang"><patrol path="[point(61, 0)]"/></order>
      <wait for="1s"/>
      <log text="{fang.position} {order_count(fang)}"/>
    </actions>
  </trigger>
</map>
<!-- until 1s -->
<!-- prints
0.050 ann move_along done
0.050 bob patrol failed
1.000 (61, 0) 1
-->
