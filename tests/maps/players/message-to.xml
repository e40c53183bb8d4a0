<!-- A message goes to one player, to many, or by default to all. -->
<map format="1" name="message_to">
  <include file="../world.xml"/>
  <player name="green"/>
  <variable name="nobody" type="player_set"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <message text="one" to="blue"/>
      <message text="two" to="[green, red]"/>
      <message text="none" to="nobody"/>
      <message text="all"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] message to blue: one
[0.000] message to green, red: two
[0.000] message to red, blue, green: all
-->
