<!-- Moves, deaths, teams, neutrality and a charm of the lookout itself all change who is an enemy in range. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="lookout">
    <trigger>
      <events><unit_approaches unit="enemy" range="8"/></events>
      <actions><log text="{self} sees {event.unit}"/></actions>
    </trigger>
    <trigger>
      <events><unit_departs unit="enemy" range="8"/></events>
      <actions><log text="{self} loses {event.unit}"/></actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="lookout"/></unit>
  <unit name="mate" type="wolf" owner="blue" at="point(1, 0)"/>
  <unit name="foe" type="wolf" owner="red" at="point(20, 0)"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <teleport unit="u" to="point(13, 0)"/><teleport unit="mate" to="point(12, 0)"/>
      <wait for="1s"/>
      <set variable="red.team" to="1"/><set variable="blue.team" to="1"/>
      <wait for="1s"/>
      <set variable="red.team" to="2"/>
      <wait for="1s"/>
      <set variable="red.neutral" to="true"/>
      <wait for="1s"/>
      <set variable="red.neutral" to="false"/>
      <wait for="1s"/>
      <set variable="u.owner" to="red"/>
      <wait for="1s"/>
      <teleport unit="mate" to="point(0, 0)"/>
      <wait for="1s"/>
      <teleport unit="mate" to="point(12, 0)"/>
      <wait for="1s"/>
      <kill unit="mate"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 u sees foe
2.000 u loses foe
3.000 u sees foe
4.000 u loses foe
5.000 u sees foe
6.000 u loses foe
6.000 u sees mate
7.000 u loses mate
8.000 u sees mate
9.000 u loses mate
-->
