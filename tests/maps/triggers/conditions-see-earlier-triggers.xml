<!-- Conditions are tested as each trigger starts, after the earlier ones have run. -->
<map format="1" name="conditions_see_earlier_triggers">
  <variable name="open" type="bool"/>
  <trigger name="closed_door">
    <events><map_starts/></events>
    <conditions><check that="not open"/></conditions>
    <actions>
      <set variable="open" to="true"/>
      <log text="opened"/>
    </actions>
  </trigger>
  <trigger name="still_closed">
    <events><map_starts/></events>
    <conditions><check that="not open"/></conditions>
    <actions><log text="still closed"/></actions>
  </trigger>
  <trigger name="open_door">
    <events><map_starts/></events>
    <conditions><check that="open"/></conditions>
    <actions><log text="walked in"/></actions>
  </trigger>
</map>
<!-- prints
0.000 opened
0.000 walked in
-->
