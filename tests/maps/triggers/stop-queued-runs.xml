<!-- stop ends the runs that wait their turn. -->
<map format="1" name="stop_queued_runs">
  <include file="../world.xml"/>
  <trigger name="line" overlap="queue">
    <events><raised event="ping"/></events>
    <actions>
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
      <stop trigger="line"/>
      <raise event="ping(3)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 begins 1
1.000 begins 3
3.000 ends 3
-->
