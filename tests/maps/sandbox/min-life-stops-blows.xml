<!-- A blow takes no life below min_life. -->
<map format="1" name="min_life_stops_blows">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_attacked/></events>
    <actions><log text="{fang.life} {fang.alive}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="fang" to="point(1, 0)"/>
      <set variable="fang.life" to="12"/>
      <set variable="fang.min_life" to="5"/>
      <order unit="ann"><attack target="fang"/></order>
    </actions>
  </trigger>
</map>
<!-- until 3s -->
<!-- prints
0.050 12 true
1.050 5 true
2.050 5 true
-->
