<!-- on_failure runs at the end of the wait if an order failed meanwhile. -->
<map format="1" name="wait_notes_a_failure">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="1s"/><attack target="fang"/></order>
      <order unit="ann" mode="append"><hold for="2s"/></order>
      <kill unit="fang"/>
      <wait_for_orders unit="ann"><on_failure><log text="failed"/></on_failure></wait_for_orders>
      <log text="goes on"/>
      <order unit="ann"><hold for="1s"/></order>
      <wait_for_orders unit="ann"><on_failure><log text="failed again"/></on_failure></wait_for_orders>
      <log text="goes on"/>
    </actions>
  </trigger>
</map>
<!-- prints
~3.000 failed
~3.000 goes on
~4.000 goes on
-->
