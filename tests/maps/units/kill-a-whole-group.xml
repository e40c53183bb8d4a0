<!-- An action on a group reaches every member, though they drop out as it goes. -->
<map format="1" name="kill_a_whole_group">
  <include file="../world.xml"/>
  <variable name="team" type="group" value="[fang, ann, bob]"/>
  <trigger name="died">
    <events><unit_dies/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="team"/>
      <log text="{team}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 []
0.000 fang
0.000 ann
0.000 bob
-->
