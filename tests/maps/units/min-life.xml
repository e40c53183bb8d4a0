<!-- Damage stops at min_life, but kill and setting life ignore it. -->
<map format="1" name="min_life">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.min_life" to="15"/>
      <damage unit="ann" amount="1000"/>
      <log text="{ann.life}"/>
      <set variable="ann.life" to="5"/>
      <damage unit="ann" amount="1"/>
      <log text="{ann.life}"/>
      <kill unit="ann"/>
      <log text="{ann.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 15
0.000 5
0.000 false
-->
