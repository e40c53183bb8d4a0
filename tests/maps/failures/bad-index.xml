<!-- An index below 0 or past the end is a run error, to read or to set. -->
<map format="1" name="bad_index">
  <include file="../world.xml"/>
  <variable name="list" type="int[]" value="[5, 6]"/>
  <trigger name="reader">
    <events><raised event="ping"/></events>
    <actions><log text="read {list[event.n]}"/></actions>
  </trigger>
  <trigger name="writer">
    <events><raised event="ping"/></events>
    <actions>
      <set variable="list[event.n]" to="0"/>
      <log text="wrote {list}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(-1)"/>
      <raise event="ping(2)"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- fails naming writer -->
<!-- prints
0.000 read 6
0.000 wrote [5, 0]
-->
