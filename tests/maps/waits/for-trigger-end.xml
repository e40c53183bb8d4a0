<!-- A run that waits for an end joins the queue then, behind what the trigger raised. -->
<map format="1" name="for_trigger_end">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_for_trigger trigger="alarm" until="ends"/>
      <log text="woken"/>
    </actions>
  </trigger>
  <trigger name="alarm">
    <events><after delay="1s"/></events>
    <actions>
      <wait for="1s"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
  <trigger name="heard">
    <events><raised event="ping"/></events>
    <actions><log text="ping"/></actions>
  </trigger>
</map>
<!-- prints
2.000 ping
2.000 woken
-->
