<!-- increase evaluates its target once, so it reads and writes the same element. -->
<map format="1" name="random_index_drawn_once">
  <variable name="counts" type="int[]" value="[0, 1000]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="100"><increase variable="counts[random(0, 1)]"/></repeat>
      <log text="{counts[0] + counts[1]} {counts[0] le 100}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1100 true
-->
