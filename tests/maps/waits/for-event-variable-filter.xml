<!-- A wait's variable filter follows the variable while the run waits. -->
<map format="1" name="for_event_variable_filter">
  <include file="../world.xml"/>
  <variable name="hero" type="unit" value="ann"/>
  <trigger name="listener">
    <events><map_starts/></events>
    <actions>
      <wait_for_event name="hit"><unit_damaged unit="hero"/></wait_for_event>
      <log text="{hit.unit}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="hero" to="bob"/>
      <damage unit="[ann, bob]" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 bob
-->
