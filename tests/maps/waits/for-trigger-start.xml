<!-- A run that waits for a start joins the queue then, ahead of what the trigger raises. -->
<map format="1" name="for_trigger_start">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_for_trigger trigger="alarm"/>
      <log text="woken"/>
    </actions>
  </trigger>
  <trigger name="alarm">
    <events><after delay="1s"/></events>
    <actions>
      <raise event="ping(1)"/>
      <log text="alarm"/>
      <wait for="1s"/>
      <log text="alarm ends"/>
    </actions>
  </trigger>
  <trigger name="heard">
    <events><raised event="ping"/></events>
    <actions><log text="ping"/></actions>
  </trigger>
</map>
<!-- prints
1.000 alarm
1.000 woken
1.000 ping
2.000 alarm ends
-->
