<!-- With overlap queue, runs take turns, with the locals and conditions of when they were to start. -->
<map format="1" name="overlap_queue">
  <include file="../world.xml"/>
  <variable name="stock" type="int" value="10"/>
  <trigger name="line" overlap="queue">
    <events><raised event="ping"/></events>
    <locals><variable name="seen" type="int" value="stock"/></locals>
    <conditions><check that="stock gt 0"/></conditions>
    <actions>
      <log text="{event.n} saw {seen}"/>
      <wait for="2s"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="500ms"/>
      <set variable="stock" to="5"/>
      <raise event="ping(3)"/>
      <wait for="500ms"/>
      <set variable="stock" to="0"/>
      <raise event="ping(4)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1 saw 10
2.000 2 saw 10
4.000 3 saw 5
-->
