<!-- attack_move fights the enemies on its way, spares friends, and then goes on. -->
<map format="1" name="attack_move">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="fang.life" to="1"/>
      <teleport unit="[fang, bob]" to="point(8, 0)"/>
      <order unit="ann"><attack_move to="point(20, 0)"/></order>
      <wait for="30s"/>
      <log text="{ann.position} {bob.life} {fang.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
30.000 (20, 0) 40 false
-->
