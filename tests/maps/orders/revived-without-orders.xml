<!-- A revived unit has no orders, and its old hold never ends a new one. -->
<map format="1" name="revived_without_orders">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="2s"/><hold for="2s"/></order>
      <wait for="1s"/>
      <kill unit="ann"/>
      <revive unit="ann"/>
      <log text="{order_count(ann)}"/>
      <order unit="ann"><hold for="5s"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 0
1.000 cancelled
6.000 done
-->
