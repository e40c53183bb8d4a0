<!-- A queued run's turn comes after the events that the run before it raised. -->
<map format="1" name="queue_turn_joins_the_cascade">
  <include file="../world.xml"/>
  <event name="bell"/>
  <trigger name="line" overlap="queue">
    <events><raised event="ping"/></events>
    <actions>
      <log text="begins {event.n}"/>
      <wait for="1s"/>
      <raise event="bell()"/>
    </actions>
  </trigger>
  <trigger name="ring">
    <events><raised event="bell"/></events>
    <actions><log text="bell"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 begins 1
1.000 bell
1.000 begins 2
2.000 bell
-->
