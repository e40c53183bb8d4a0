<!-- A target that hides as it is attacked takes no blow, and orders against it fail. -->
<map format="1" name="hidden_is_no_target">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_attacked/></events>
    <actions><hide_unit unit="fang"/></actions>
  </trigger>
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
      <teleport unit="fang" to="point(1, 0)"/>
      <order unit="ann"><attack target="fang"/></order>
      <wait for="1s"/>
      <order unit="bob"><follow target="fang"/></order>
      <order unit="ann"><attack_move to="point(2, 0)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.100 ann attack failed
1.050 bob follow failed
2.000 ann attack_move done
-->
