<!-- A variable filter may hold a type, a player, a tag or a region, and follows each change. -->
<map format="1" name="unit_matches_by_variable">
  <include file="../world.xml"/>
  <variable name="kind" type="unit_type" value="marine"/>
  <variable name="side" type="player" value="red"/>
  <variable name="class" type="tag"/>
  <variable name="area" type="region"/>
  <trigger>
    <events><unit_damaged unit="kind"/></events>
    <actions><log text="type {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="side"/></events>
    <actions><log text="owner {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="class"/></events>
    <actions><log text="tag {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="area"/></events>
    <actions><log text="region {event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="fang" to="center(yard)"/>
      <damage unit="[ann, fang]" amount="1"/>
      <wait for="1s"/>
      <set variable="kind" to="wolf"/>
      <set variable="side" to="blue"/>
      <set variable="class" to="infantry"/>
      <set variable="area" to="yard"/>
      <damage unit="[ann, fang]" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 type ann
0.000 owner ann
1.000 tag ann
1.000 type fang
1.000 owner fang
1.000 region fang
-->
