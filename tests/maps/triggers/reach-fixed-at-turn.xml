<!-- A trigger enabled before an event's turn gets it; one enabled during that turn doesn't. -->
<map format="1" name="reach_fixed_at_turn">
  <include file="../world.xml"/>
  <trigger name="early" enabled="false">
    <events><raised event="ping"/></events>
    <actions>
      <log text="early {event.n}"/>
      <enable trigger="late"/>
    </actions>
  </trigger>
  <trigger name="late" enabled="false">
    <events><raised event="ping"/></events>
    <actions><log text="late {event.n}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <enable trigger="early"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 early 1
0.000 early 2
0.000 late 2
-->
