<!-- With overlap ignore, a start is dropped while a run is alive. -->
<map format="1" name="overlap_ignore">
  <include file="../world.xml"/>
  <trigger name="busy" overlap="ignore">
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
      <wait for="1s"/>
      <raise event="ping(2)"/>
      <wait for="2s"/>
      <raise event="ping(3)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 begins 1
2.000 ends 1
3.000 begins 3
5.000 ends 3
-->
