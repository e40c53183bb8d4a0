<!-- The distance between opposite corners of the plane doesn't overflow. -->
<map format="1" name="longest_distance">
  <variable name="corner" type="point" value="point(-100000, -100000)"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{distance(corner, point(100000, 100000))} {distance(corner, corner)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 282842.7125 0
-->
