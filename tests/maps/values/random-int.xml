<!-- random of ints includes both ends, and gives nothing else. -->
<map format="1" name="random_int">
  <variable name="seen" type="int[]" value="[0, 0, 0]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="600"><increase variable="seen[random(-1, 1) + 1]"/></repeat>
      <log text="{count(seen where it gt 120)} {seen[0] + seen[1] + seen[2]} {random(4, 4)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 3 600 4
-->
