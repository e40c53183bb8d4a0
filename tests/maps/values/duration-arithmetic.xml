<!-- A duration times or over a number is a duration in whole ms; over a duration it is a real. -->
<map format="1" name="duration_arithmetic">
  <variable name="d" type="duration" value="2s"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{d * 3} {3 * d} {d * 0.25} {d / 4} {d / 0.5} {-d}"/>
      <log text="{d / 3} {d / 6} {d / 800ms} {d / 3s} {floor(d / 300ms)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 6s 6s 0.5s 0.5s 4s -2s
0.000 0.667s 0.333s 2.5 0.6667 6
-->
