<!-- floor goes down, ceil goes up, and round takes ties away from zero. -->
<map format="1" name="floor_ceil_round">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="x" in="[2.5, -2.5, 2.4999, -0.0001, 3.5, -3.0]">
        <log text="{x}: {floor(x)} {ceil(x)} {round(x)}"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2.5: 2 3 3
0.000 -2.5: -3 -2 -3
0.000 2.4999: 2 3 2
0.000 -0.0001: -1 0 0
0.000 3.5: 3 4 4
0.000 -3: -3 -3 -3
-->
