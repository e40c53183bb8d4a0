<!-- A watch follows one player's objective. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <objective name="hunt"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <add_objective objective="hunt" text="Hunt"/>
      <wait for="1s"/>
      <complete_objective objective="hunt" to="blue"/>
      <wait for="1s"/>
      <complete_objective objective="hunt" to="red"/>
    </actions>
  </trigger>
  <trigger>
    <events><becomes_true that="status(hunt, red) == completed"/></events>
    <actions><log text="red"/></actions>
  </trigger>
  <trigger>
    <events><becomes_true that="status(hunt, blue) == completed"/></events>
    <actions><log text="blue"/></actions>
  </trigger>
</map>
<!-- prints
[0.000] objective hunt for red, blue: Hunt
[1.000] objective hunt completed for blue
1.000 blue
[2.000] objective hunt completed for red
2.000 red
-->
