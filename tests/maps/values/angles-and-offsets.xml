<!-- Angles are degrees, anticlockwise from +x. -->
<map format="1" name="angles_and_offsets">
  <variable name="p" type="point" value="point(1, 1)"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{angle(p, point(5, 1))} {angle(p, point(3, 3))} {angle(p, point(1, 9))} {angle(p, point(0, 2))}"/>
      <log text="{offset(p, 2, 0)} {offset(p, 2, 90)} {offset(p, 2, 180)} {offset(p, 2, -90)} {offset(p, -2, 0)}"/>
      <log text="{offset(p, 4, angle(p, point(1, -7)))}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 0 45 90 135
0.000 (3, 1) (1, 3) (-1, 1) (1, -1) (-1, 1)
0.000 (1, -3)
-->
