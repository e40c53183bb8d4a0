<!-- With overlap restart, a start ends the old run, but only if its conditions hold. -->
<map format="1" name="overlap_restart">
  <include file="../world.xml"/>
  <trigger name="latest" overlap="restart">
    <events><raised event="ping"/></events>
    <conditions><check that="event.n gt 0"/></conditions>
    <actions>
      <log text="begins {event.n}"/>
      <wait for="3s"/>
      <log text="ends {event.n}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <wait for="1s"/>
      <raise event="ping(2)"/>
      <wait for="1s"/>
      <raise event="ping(0)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 begins 1
1.000 begins 2
4.000 ends 2
-->
