<!-- disable only keeps events away: a run that has begun goes on. -->
<map format="1" name="disable_spares_runs">
  <include file="../world.xml"/>
  <trigger name="slow">
    <events><raised event="ping"/></events>
    <actions>
      <disable trigger="slow"/>
      <log text="begins {event.n}"/>
      <wait for="2s"/>
      <log text="ends {event.n}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="1s"/>
      <log text="{is_enabled(slow)} {is_running(slow)}"/>
      <wait for="2s"/>
      <log text="{is_running(slow)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 begins 1
1.000 false true
2.000 ends 1
3.000 false
-->
