<!-- A new order gives no new strike before the cooldown has passed. -->
<map format="1" name="cooldown_outlasts_orders">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_damaged/></events>
    <actions><log text="{event.source} hits {event.unit} for {event.amount}: {event.unit.life}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="fang" to="point(1, 0)"/>
      <order unit="ann"><attack target="fang"/></order>
      <wait for="200ms"/>
      <order unit="ann"/>
      <wait for="200ms"/>
      <order unit="ann"><attack target="fang"/></order>
    </actions>
  </trigger>
</map>
<!-- until 2s -->
<!-- prints
0.050 ann hits fang for 10: 70
1.050 ann hits fang for 10: 60
-->
