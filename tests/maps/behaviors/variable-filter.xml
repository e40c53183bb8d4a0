<!-- A filter on a behavior's variable or parameter is each unit's own. -->
<map format="1" name="variable_filter">
  <include file="../world.xml"/>
  <behavior name="avenger">
    <param name="ward" type="unit"/>
    <variable name="foe" type="unit"/>
    <trigger>
      <events><unit_damaged unit="ward"/></events>
      <actions>
        <set variable="foe" to="event.source"/>
        <log text="{self} blames {foe}"/>
      </actions>
    </trigger>
    <trigger>
      <events><unit_dies unit="foe"/></events>
      <actions><log text="{self} is content"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="avenger(bob)"/>
      <attach unit="bob" as="avenger(ann)"/>
      <damage unit="bob" amount="1" source="fang"/>
      <wait for="1s"/>
      <kill unit="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann blames fang
1.000 ann is content
-->
