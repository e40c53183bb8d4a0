<!-- Locals are set afresh for each start, in order, before the conditions. -->
<map format="1" name="locals_before_conditions">
  <include file="../world.xml"/>
  <trigger name="square">
    <events><raised event="ping"/></events>
    <locals>
      <variable name="n" type="int" value="event.n"/>
      <variable name="squared" type="int" value="n * n"/>
      <variable name="fresh" type="int"/>
    </locals>
    <conditions><check that="squared gt 3"/></conditions>
    <actions>
      <increase variable="fresh"/>
      <log text="{squared} {fresh}"/>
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
0.000 4 1
0.000 9 1
-->
