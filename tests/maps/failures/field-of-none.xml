<!-- Reading a field of none is a run error, as is its position where a point is wanted; alive is false. -->
<map format="1" name="field_of_none">
  <include file="../world.xml"/>
  <variable name="nobody" type="unit"/>
  <variable name="no_player" type="player"/>
  <trigger name="field_reader">
    <events><map_starts/></events>
    <actions>
      <log text="{nobody.alive}"/>
      <log text="{nobody.life}"/>
    </actions>
  </trigger>
  <trigger name="point_reader">
    <events><map_starts/></events>
    <actions><log text="{distance(nobody, gate)}"/></actions>
  </trigger>
  <trigger name="player_reader">
    <events><map_starts/></events>
    <actions><log text="{no_player.team}"/></actions>
  </trigger>
</map>
<!-- fails naming point_reader -->
<!-- prints
0.000 false
-->
