<!-- An empty order cancels the queue; orders that never started raise nothing. -->
<map format="1" name="empty_order_stops">
  <include file="../world.xml"/>
  <trigger>
    <events><order_starts/></events>
    <actions><log text="{event.order} starts"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome}"/></actions>
  </trigger>
  <variable name="stopped_at" type="point"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="far_away"/><hold for="1s"/></order>
      <wait for="1s"/>
      <order unit="ann"/>
      <set variable="stopped_at" to="ann"/>
      <wait for="5s"/>
      <log text="{order_count(ann)} {ann.position == stopped_at}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 move starts
1.000 move cancelled
6.000 0 true
-->
