<!-- Waiting runs go on after the event's triggers, in the order in which they began to wait. -->
<map format="1" name="for_event_after_triggers">
  <include file="../world.xml"/>
  <trigger name="slow">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <wait_for_event><unit_damaged unit="ann"/></wait_for_event>
      <log text="second waiter"/>
    </actions>
  </trigger>
  <trigger name="quick">
    <events><map_starts/></events>
    <actions>
      <wait_for_event><unit_damaged/></wait_for_event>
      <log text="first waiter"/>
    </actions>
  </trigger>
  <trigger name="heard">
    <events><unit_damaged/></events>
    <actions><log text="trigger"/></actions>
  </trigger>
  <trigger name="strike">
    <events><after delay="2s"/></events>
    <actions><damage unit="ann" amount="1"/></actions>
  </trigger>
</map>
<!-- prints
2.000 trigger
2.000 first waiter
2.000 second waiter
-->
