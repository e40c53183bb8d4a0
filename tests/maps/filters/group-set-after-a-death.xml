<!-- A group variable that held a unit matches it for the rest of its last cascade, though it is set or cleared. -->
<map format="1" name="group_set_after_a_death">
  <player name="side"/>
  <unit_type name="pawn"/>
  <variable name="wave" type="group"/>
  <variable name="copy" type="group"/>
  <unit name="spare" type="pawn" owner="side" at="point(0, 0)"/>
  <trigger>
    <events><unit_dies unit="wave"/></events>
    <actions>
      <log text="{event.unit} of {wave}, {event.unit in wave}"/>
      <set variable="wave" to="[spare]"/>
    </actions>
  </trigger>
  <trigger><events><unit_dies unit="copy"/></events><actions><log text="never held"/></actions></trigger>
  <trigger>
    <events><map_starts/></events>
    <locals><variable name="fallen" type="unit"/></locals>
    <actions>
      <create_unit type="pawn" owner="side" at="spare" count="2" into="wave"/>
      <set variable="fallen" to="wave[0]"/>
      <kill unit="wave"/>
      <set variable="copy" to="wave"/>
      <clear variable="wave"/>
      <wait for="1s"/>
      <log text="{fallen in wave} {none.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 pawn#2 of [], true
0.000 pawn#3 of [spare], true
1.000 false false
-->
