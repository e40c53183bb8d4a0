<!-- A watch's run, and the events that it raises, come before the next watch is tested. -->
<map format="1" name="one_at_a_time">
  <include file="../world.xml"/>
  <variable name="tickets" type="int"/>
  <trigger name="first">
    <events><map_starts/></events>
    <actions>
      <wait_until that="tickets gt 0"/>
      <log text="first"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
  <trigger name="second">
    <events><map_starts/></events>
    <actions>
      <wait_until that="tickets gt 0"/>
      <log text="second"/>
    </actions>
  </trigger>
  <trigger name="spend">
    <events><raised event="ping"/></events>
    <actions><increase variable="tickets" by="-1"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <increase variable="tickets"/>
      <wait for="1s"/>
      <increase variable="tickets"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 first
2.000 second
-->
