<!-- random of reals or durations includes both ends, at the type's finest step. -->
<map format="1" name="random_real_and_duration">
  <variable name="reals" type="real[]"/>
  <variable name="times" type="duration[]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="200">
        <append variable="reals" value="random(1, 1.0002)"/>
        <append variable="times" value="random(1s, 1002ms)"/>
      </repeat>
      <log text="{1.0 in reals} {1.0001 in reals} {1.0002 in reals} {reals where it lt 1 or it gt 1.0002}"/>
      <log text="{1s in times} {1001ms in times} {1002ms in times} {times where it lt 1s or it gt 1002ms}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true true []
0.000 true true true []
-->
