<!-- Each run's wait_for_event is filtered by that run's own locals. -->
<map format="1" name="for_event_filters_read_locals">
  <include file="../world.xml"/>
  <action name="mourn">
    <param name="friend" type="unit"/>
    <actions>
      <wait_for_event><unit_dies unit="friend"/></wait_for_event>
      <log text="mourns {friend}"/>
    </actions>
  </action>
  <trigger name="first">
    <events><map_starts/></events>
    <actions><call action="mourn(ann)"/></actions>
  </trigger>
  <trigger name="second">
    <events><map_starts/></events>
    <actions><call action="mourn(bob)"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <kill unit="fang"/>
      <kill unit="bob"/>
      <wait for="1s"/>
      <kill unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 mourns bob
2.000 mourns ann
-->
