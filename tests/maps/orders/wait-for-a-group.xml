<!-- wait_for_orders waits until all are idle, and goes on at once if they are. -->
<map format="1" name="wait_for_a_group">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <wait_for_orders unit="all_units()"/>
      <wait_for_orders unit="units_in(yard)"/>
      <log text="idle already"/>
      <order unit="ann"><hold for="1s"/></order>
      <order unit="bob"><hold for="1s"/><hold for="2s"/></order>
      <wait_for_orders unit="units_of(red)"><on_failure><log text="failed"/></on_failure></wait_for_orders>
      <log text="all idle"/>
    </actions>
  </trigger>
  <trigger>
    <events><raised event="ping"/></events>
    <actions><log text="ping"/></actions>
  </trigger>
</map>
<!-- prints
0.000 idle already
0.000 ping
3.000 all idle
-->
