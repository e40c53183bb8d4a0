<!-- Inserts stack, each hold keeps its remaining time, and resuming raises no second start. -->
<map format="1" name="inserts_stack">
  <include file="../world.xml"/>
  <trigger>
    <events><order_starts/></events>
    <actions><log text="starts"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}, {order_count(ann)} left"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="10s"/></order>
      <wait for="1s"/>
      <order unit="ann" mode="insert"><hold for="5s"/></order>
      <wait for="1s"/>
      <order unit="ann" mode="insert"><hold for="1s"/><hold for="1s"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 starts
1.000 starts
2.000 starts
3.000 done, 3 left
3.000 starts
4.000 done, 2 left
8.000 done, 1 left
17.000 done, 0 left
-->
