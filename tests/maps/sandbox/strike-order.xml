<!-- An attacker stops at its range. A strike is unit_attacked, unit_damaged and, for the last, unit_dies. -->
<map format="1" name="strike_order">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_attacked/></events>
    <actions><log text="{event.source} at {event.source.position} attacks {event.unit}: {event.unit.life}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged/></events>
    <actions><log text="{event.source} hits {event.unit} for {event.amount}: {event.unit.life}"/></actions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <actions><log text="{event.source} kills {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="fang.life" to="15"/>
      <order unit="ann"><attack target="fang"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
27.500 ann at (55, 0) attacks fang: 15
27.500 ann hits fang for 10: 5
28.500 ann at (55, 0) attacks fang: 5
28.500 ann hits fang for 10: 0
28.500 ann kills fang
28.500 ann attack done
-->
