<!-- life_percent reads and sets life as a share of max_life. -->
<map format="1" name="life_percent">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="ann" amount="10"/>
      <log text="{ann.life_percent}"/>
      <set variable="ann.life_percent" to="12.5"/>
      <log text="{ann.life}"/>
      <set variable="ann.life_percent" to="0"/>
      <log text="{ann.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 75
0.000 5
0.000 false
-->
