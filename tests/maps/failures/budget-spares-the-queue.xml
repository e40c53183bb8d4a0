<!-- Past the budget, only the runaway ends: woken runs go on, and the events that it raised are heard. -->
<map format="1" name="budget_spares_the_queue">
  <include file="../world.xml"/>
  <variable name="yes" type="bool" value="true"/>
  <trigger name="sleeper">
    <events><map_starts/></events>
    <actions>
      <wait for="2s"/>
      <log text="sleeper, woken is running: {is_running(woken)}"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
  <trigger name="woken">
    <events><map_starts/></events>
    <actions>
      <wait_for_trigger trigger="spinner"/>
      <log text="woken"/>
    </actions>
  </trigger>
  <trigger name="heard">
    <events><raised event="ping"/></events>
    <actions><log text="ping {event.n}"/></actions>
  </trigger>
  <trigger name="spinner">
    <events><after delay="1s"/></events>
    <actions>
      <raise event="ping(1)"/>
      <while that="yes"/>
    </actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- fails naming spinner -->
<!-- prints
1.000 woken
1.000 ping 1
2.000 sleeper, woken is running: false
2.000 ping 2
-->
