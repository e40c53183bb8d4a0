<!-- A group variable matches a unit that it held until the end of the cascade in which it died. -->
<map format="1" name="group_that_held_the_dead">
  <include file="../world.xml"/>
  <event name="mourn"><param name="unit" type="unit"/></event>
  <variable name="team" type="group" value="[ann, bob]"/>
  <trigger name="fell">
    <events><unit_dies unit="team"/></events>
    <actions>
      <log text="{event.unit} fell, leaving {team}: {event.unit in team}"/>
      <raise event="mourn(event.unit)"/>
      <wait for="1s"/>
      <log text="{event.unit in team}"/>
      <raise event="mourn(event.unit)"/>
    </actions>
  </trigger>
  <trigger name="mourned">
    <events><raised event="mourn"><filter param="unit" variable="team"/></raised></events>
    <actions><log text="mourned"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="fang"/>
      <kill unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann fell, leaving [bob]: true
0.000 mourned
1.000 false
-->
