<!-- Negative damage and healing count as 0, and kill leaves no life. -->
<map format="1" name="negative_amounts">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.life" to="20"/>
      <damage unit="ann" amount="-5"/>
      <log text="{ann.life}"/>
      <heal unit="ann" amount="-50"/>
      <log text="{ann.life}"/>
      <kill unit="ann"/>
      <log text="{ann.life}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 20
0.000 20
0.000 0
-->
