<!-- A wait hears an event that was raised before it began but hasn't had its turn. -->
<map format="1" name="for_event_already_queued">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="ann"/>
      <wait_for_event name="death" timeout="1s"><unit_dies/></wait_for_event>
      <log text="{death.unit}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann
-->
