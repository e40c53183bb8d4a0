<!-- One player is defeated, once, and the game goes on. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <defeat player="red"/>
      <defeat player="red"/>
      <wait for="1s"/>
      <log text="{red.defeated} {blue.defeated}"/>
    </actions>
  </trigger>
  <trigger>
    <events><player_defeated/></events>
    <actions><log text="{event.player} is out"/></actions>
  </trigger>
</map>
<!-- prints
[0.000] red is defeated
0.000 red is out
1.000 true false
-->
