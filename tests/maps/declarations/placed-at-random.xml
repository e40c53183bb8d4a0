<!-- A placed unit's position may be random. -->
<map format="1" name="placed_at_random">
  <include file="../world.xml"/>
  <unit name="stray" type="wolf" owner="blue" at="random_point(yard)"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{stray in yard}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 true
-->
