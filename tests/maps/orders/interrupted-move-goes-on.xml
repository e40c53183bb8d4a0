<!-- An interrupted move goes on from where the unit is. -->
<map format="1" name="interrupted_move_goes_on">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="gate"/></order>
      <wait for="2s"/>
      <order unit="ann" mode="insert"><hold for="3s"/></order>
      <wait_for_orders unit="ann"/>
      <log text="{ann.position}"/>
    </actions>
  </trigger>
</map>
<!-- prints
5.000 hold done
~8.000 move done
~8.000 (10, 0)
-->
