<!-- A variable filter takes what the variable holds at the event's turn, not when it was raised. -->
<map format="1" name="variable_at_the_turn">
  <include file="../world.xml"/>
  <variable name="hero" type="unit" value="ann"/>
  <trigger name="hurt">
    <events><unit_damaged unit="hero"/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="ann" amount="1"/>
      <damage unit="bob" amount="1"/>
      <set variable="hero" to="bob"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 bob
-->
