<!-- Units act in the order in which their orders started. -->
<map format="1" name="acting_order">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="fang"><move to="point(64, 0)"/></order>
      <order unit="[bob, ann]"><move to="point(0, 20)"/></order>
      <set variable="fang.speed" to="0.4"/>
    </actions>
  </trigger>
</map>
<!-- prints
10.000 fang move done
10.000 bob move done
10.000 ann move done
-->
