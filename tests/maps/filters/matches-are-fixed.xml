<!-- A change made during an event's turn doesn't alter whom that event reaches. -->
<map format="1" name="matches_are_fixed">
  <include file="../world.xml"/>
  <variable name="was" type="unit" value="ann"/>
  <variable name="will" type="unit" value="bob"/>
  <variable name="open" type="bool" value="true"/>
  <trigger name="swap">
    <events><unit_damaged/></events>
    <actions>
      <set variable="was" to="bob"/>
      <set variable="will" to="ann"/>
      <set variable="open" to="false"/>
    </actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="was"/></events>
    <actions><log text="was"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="will"/></events>
    <actions><log text="will"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged><filter param="unit" function="open"/></unit_damaged></events>
    <actions><log text="open"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><damage unit="ann" amount="1"/></actions>
  </trigger>
</map>
<!-- prints
0.000 was
0.000 open
-->
