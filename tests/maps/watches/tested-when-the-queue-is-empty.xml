<!-- A marked watch is tested after every event of the cascade, and before the next cascade. -->
<map format="1" name="tested_when_the_queue_is_empty">
  <include file="../world.xml"/>
  <variable name="open" type="bool"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="open"/>
      <log text="through"/>
    </actions>
  </trigger>
  <trigger name="opener">
    <events><after delay="1s"/></events>
    <actions>
      <set variable="open" to="true"/>
      <raise event="ping(1)"/>
      <log text="opened"/>
    </actions>
  </trigger>
  <trigger name="chain">
    <events><raised event="ping"/></events>
    <actions>
      <log text="ping {event.n}"/>
      <if that="event.n == 1"><raise event="ping(2)"/></if>
    </actions>
  </trigger>
  <trigger name="next_cascade">
    <events><after delay="1s"/></events>
    <actions><log text="next cascade"/></actions>
  </trigger>
</map>
<!-- prints
1.000 opened
1.000 ping 1
1.000 ping 2
1.000 through
1.000 next cascade
-->
