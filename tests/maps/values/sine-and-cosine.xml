<!-- sin and cos take degrees, of any size and sign. -->
<map format="1" name="sine_and_cosine">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="a" in="[0, 30, 45, 90, 180, 240, -90, 750]"><log text="{a}: {sin(a)} {cos(a)}"/></for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 0: 0 1
0.000 30: 0.5 0.866
0.000 45: 0.7071 0.7071
0.000 90: 1 0
0.000 180: 0 -1
0.000 240: -0.866 -0.5
0.000 -90: -1 0
0.000 750: 0.5 0.866
-->
