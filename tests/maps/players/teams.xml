<!-- Players are enemies unless they share a team or one is neutral, and each is its own ally. -->
<map format="1" name="teams">
  <player name="north" team="1"/>
  <player name="south" team="1"/>
  <player name="east" team="2"/>
  <player name="traders" neutral="true"/>
  <player name="loner"/>
  <player name="drifter"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="other" in="players()">
        <log text="north and {other}: {is_enemy(north, other)} {is_ally(north, other)}"/>
      </for_each>
      <log text="{is_enemy(loner, drifter)} {is_ally(loner, loner)} {is_enemy(traders, east)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 north and north: false true
0.000 north and south: false true
0.000 north and east: true false
0.000 north and traders: false false
0.000 north and loner: true false
0.000 north and drifter: true false
0.000 true true false
-->
