<!-- sqrt is rounded to the nearest ten-thousandth. -->
<map format="1" name="square_root">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="x" in="[0, 0.0001, 0.25, 3, 5, 144, 1000000000000]"><log text="{sqrt(x)}"/></for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 0
0.000 0.01
0.000 0.5
0.000 1.7321
0.000 2.2361
0.000 12
0.000 1000000
-->
