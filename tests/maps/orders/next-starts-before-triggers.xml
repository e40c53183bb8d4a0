<!-- As an order ends, the next has started, or the unit is idle, before any trigger hears. -->
<map format="1" name="next_starts_before_triggers">
  <include file="../world.xml"/>
  <trigger>
    <events><order_starts/></events>
    <actions><log text="starts, {order_count(ann)} in the queue"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}, {order_count(ann)} in the queue"/></actions>
  </trigger>
  <trigger>
    <events><unit_idle/></events>
    <actions><log text="{event.unit} is idle"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="1s"/><hold for="0s"/></order>
      <log text="given"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 given
0.000 starts, 2 in the queue
1.000 done, 1 in the queue
1.000 starts, 1 in the queue
1.001 done, 0 in the queue
1.001 ann is idle
-->
