<!-- A variable that changes while the trigger is disabled is followed once it is enabled. -->
<map format="1" name="rebound_while_disabled">
  <include file="../world.xml"/>
  <variable name="hero" type="unit" value="ann"/>
  <trigger name="hurt">
    <events><unit_damaged unit="hero"/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <disable trigger="hurt"/>
      <set variable="hero" to="bob"/>
      <enable trigger="hurt"/>
      <damage unit="[ann, bob]" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 bob
-->
