<!-- Parallel runs each keep their own locals and event across a wait. -->
<map format="1" name="runs_own_their_locals">
  <include file="../world.xml"/>
  <trigger name="slow">
    <events><raised event="ping"/></events>
    <locals><variable name="list" type="int[]" value="[event.n]"/></locals>
    <actions>
      <wait for="1s * event.n"/>
      <append variable="list" value="event.n"/>
      <log text="{list}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(3)"/>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 [1, 1]
2.000 [2, 2]
3.000 [3, 3]
-->
