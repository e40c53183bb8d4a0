<!-- A duration is written in ms, s, min or h, and is printed in seconds. -->
<map format="1" name="duration_literals">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{250ms} {1.5s} {2min} {1h} {0.5min} {1ms} {0s} {1s - 2.5s} {60s == 1min} {999ms lt 1s}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 0.25s 1.5s 120s 3600s 30s 0.001s 0s -1.5s true true
-->
