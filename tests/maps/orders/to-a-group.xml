<!-- Each member of a group gets its own copy of a block, in the group's order. -->
<map format="1" name="to_a_group">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="[fang, ann, bob]"><hold for="2s"/></order>
      <wait for="1s"/>
      <order unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann cancelled
2.000 fang done
2.000 bob done
-->
