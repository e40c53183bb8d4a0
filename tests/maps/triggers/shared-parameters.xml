<!-- With several events, a trigger reads the parameters that they share, by name. -->
<map format="1" name="shared_parameters">
  <include file="../world.xml"/>
  <event name="blamed">
    <param name="source" type="unit"/>
    <param name="reason" type="text"/>
    <param name="unit" type="unit"/>
  </event>
  <trigger name="either">
    <events><unit_dies/><raised event="blamed"/></events>
    <actions><log text="{event.unit} by {event.source}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="ann" source="fang"/>
      <raise event="blamed(bob, 'late', fang)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann by fang
0.000 fang by bob
-->
