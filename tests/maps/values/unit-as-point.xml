<!-- Where a point is wanted, a unit stands for its position at that moment. -->
<map format="1" name="unit_as_point">
  <include file="../world.xml"/>
  <variable name="spot" type="point" value="bob"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="bob" to="fang"/>
      <log text="{spot} {bob.position} {distance(ann, bob)} {offset(bob, 1, 90)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 (0, 40) (60, 0) 60 (60, 1)
-->
