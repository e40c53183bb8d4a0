<!-- A group keeps the order of joining, and holds no unit twice, no gone unit and no none. -->
<map format="1" name="group_is_an_ordered_set">
  <include file="../world.xml"/>
  <variable name="team" type="group"/>
  <variable name="nobody" type="unit"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <append variable="team" value="fang"/>
      <append variable="team" value="[ann, fang]"/>
      <append variable="team" value="nobody"/>
      <log text="{team}"/>
      <discard variable="team" value="fang"/>
      <append variable="team" value="fang"/>
      <kill unit="bob"/>
      <append variable="team" value="bob"/>
      <log text="{team}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [fang, ann]
0.000 [ann, fang]
-->
