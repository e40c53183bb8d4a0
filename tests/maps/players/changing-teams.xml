<!-- enemies follows changes of team and of neutral. -->
<map format="1" name="changing_teams">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{enemies(red)} {enemies(blue)}"/>
      <set variable="red.team" to="0"/>
      <set variable="blue.team" to="0"/>
      <log text="{enemies(red)}"/>
      <set variable="blue.team" to="1"/>
      <log text="{enemies(red)}"/>
      <set variable="blue.neutral" to="true"/>
      <log text="{enemies(red)} {enemies(blue)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [fang] [ann, bob]
0.000 []
0.000 [fang]
0.000 [] []
-->
