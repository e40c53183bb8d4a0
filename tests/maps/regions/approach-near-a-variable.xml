<!-- near may be a variable, and follows it. -->
<map format="1" name="approach_near_a_variable">
  <include file="../world.xml"/>
  <variable name="hero" type="unit" value="ann"/>
  <trigger name="notice">
    <events><unit_approaches unit="fang" near="hero" range="3"/></events>
    <actions><log text="near {event.near}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="hero" to="bob"/>
      <teleport unit="fang" to="ann"/>
      <wait for="1s"/>
      <teleport unit="fang" to="bob"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 near bob
-->
