<!-- A later unit in a step sees what an earlier one did. -->
<map format="1" name="one_kill_for_two">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_damaged/></events>
    <actions><log text="{event.source} hits {event.unit} for {event.amount}: {event.unit.life}"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="[bob, fang]" to="point(1, 0)"/>
      <set variable="fang.life" to="10"/>
      <order unit="[ann, bob]"><attack target="fang"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.050 ann hits fang for 10: 0
0.050 ann attack done
0.050 bob attack done
-->
