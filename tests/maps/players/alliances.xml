<!-- set_alliance overrides teams, both ways, for that pair alone. -->
<map format="1" name="alliances">
  <player name="north" team="1"/>
  <player name="south" team="1"/>
  <player name="west" team="1"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="attitude" in="[stance.enemy, stance.neutral, stance.ally]">
        <set_alliance player="north" with="south" stance="attitude"/>
        <log text="{attitude}: {is_enemy(south, north)} {is_ally(south, north)} {is_enemy(north, south)} {is_ally(north, west)}"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 enemy: true false true true
0.000 neutral: false false false true
0.000 ally: false true false true
-->
