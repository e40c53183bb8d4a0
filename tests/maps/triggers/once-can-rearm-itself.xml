<!-- A once trigger that enables itself hears the next event. -->
<map format="1" name="once_can_rearm_itself">
  <include file="../world.xml"/>
  <trigger name="twice" once="true">
    <events><raised event="ping"/></events>
    <actions>
      <log text="{event.n}"/>
      <if that="event.n == 1"><enable trigger="twice"/></if>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <raise event="ping(3)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1
0.000 2
-->
