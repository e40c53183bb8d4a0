<!-- A player set keeps its order and holds no player twice. -->
<map format="1" name="player_sets">
  <include file="../world.xml"/>
  <variable name="side" type="player_set" value="blue"/>
  <variable name="twice" type="player_set" value="[red, blue, red]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <append variable="side" value="red"/>
      <append variable="side" value="blue"/>
      <log text="{side} {twice} {count(side)}"/>
      <discard variable="side" value="blue"/>
      <log text="{side} {blue in side} {red in side}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [blue, red] [red, blue] 2
0.000 [red] false true
-->
