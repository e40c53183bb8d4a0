<!-- Life is kept within 0 and max_life, and setting it or healing raises no unit_damaged. -->
<map format="1" name="life_stays_in_bounds">
  <include file="../world.xml"/>
  <trigger name="hurt">
    <events><unit_damaged/></events>
    <actions><log text="damaged"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.life" to="500"/>
      <log text="{ann.life}"/>
      <set variable="ann.life" to="10"/>
      <heal unit="ann" amount="2.5"/>
      <log text="{ann.life}"/>
      <heal unit="ann" amount="100"/>
      <log text="{ann.life}"/>
      <set variable="ann.max_life" to="25"/>
      <log text="{ann.life}"/>
      <set variable="ann.max_life" to="50"/>
      <log text="{ann.life}"/>
      <set variable="ann.life" to="-5"/>
      <log text="{ann.life} {ann.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 40
0.000 12.5
0.000 40
0.000 25
0.000 25
0.000 0 false
-->
