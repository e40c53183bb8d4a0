<!-- A gone unit drops out of every group, wherever it is kept, but stays in a list of units. -->
<map format="1" name="gone_units_leave_every_group">
  <include file="../world.xml"/>
  <record name="squad"><field name="members" type="group"/></record>
  <variable name="team" type="group" value="[ann, bob]"/>
  <variable name="copy" type="group" value="team"/>
  <variable name="alpha" type="squad" value="squad(team)"/>
  <variable name="teams" type="group[]" value="[team]"/>
  <variable name="roll" type="unit[]" value="team"/>
  <trigger name="play">
    <events><map_starts/></events>
    <locals><variable name="mine" type="group" value="team"/></locals>
    <actions>
      <kill unit="ann"/>
      <log text="{team} {copy} {alpha.members} {teams} {mine} {count(mine)} {roll}"/>
      <set variable="team" to="roll"/>
      <log text="{team}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [bob] [bob] [bob] [[bob]] [bob] 1 [ann, bob]
0.000 [bob]
-->
