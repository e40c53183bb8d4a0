<!-- The edge of a circle, a rectangle or a polygon is inside. -->
<map format="1" name="edges_are_inside">
  <region name="round"><circle x="0" y="0" radius="5"/></region>
  <region name="box"><rect x="-1" y="-2" width="3" height="4"/></region>
  <region name="wedge"><polygon><point x="0" y="0"/><point x="4" y="0"/><point x="0" y="4"/></polygon></region>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{point(3, 4) in round} {point(-5, 0) in round} {point(3, 4.0001) in round} {point(4, 4) in round}"/>
      <log text="{point(-1, -2) in box} {point(2, 2) in box} {point(2.0001, 2) in box} {point(0, -2.0001) in box}"/>
      <log text="{point(2, 2) in wedge} {point(0, 4) in wedge} {point(2, 2.0001) in wedge} {point(-1, 4) in wedge}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true false false
0.000 true true false false
0.000 true true false false
-->
