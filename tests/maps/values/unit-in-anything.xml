<!-- A unit is in itself, its type, its owner, its tags, a region that it stands in and a group. -->
<map format="1" name="unit_in_anything">
  <include file="../world.xml"/>
  <variable name="team" type="group" value="[ann]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="ann" to="center(yard)"/>
      <for_each name="u" in="[ann, fang]">
        <log text="{u in ann} {u in marine} {u in red} {u in infantry} {u in yard} {u in team}"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true true true true true
0.000 false false false false false false
-->
