<!-- A unit that drops out of a group marks its watches, and in a watch it is out at once. -->
<map format="1" name="group_losing_members">
  <include file="../world.xml"/>
  <variable name="team" type="group" value="[ann, bob]"/>
  <trigger name="local_group">
    <events><map_starts/></events>
    <locals><variable name="mine" type="group" value="[ann]"/></locals>
    <actions>
      <wait_until that="count(mine) == 0"/>
      <log text="local is empty"/>
    </actions>
  </trigger>
  <trigger name="member">
    <events><becomes_true that="not (ann in team)"/></events>
    <actions><log text="ann is out"/></actions>
  </trigger>
  <trigger name="wiped">
    <events><becomes_true that="count(team) == 0"/></events>
    <actions><log text="wiped out"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <kill unit="ann"/>
      <wait for="1s"/>
      <remove_unit unit="bob"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann is out
1.000 local is empty
2.000 wiped out
-->
