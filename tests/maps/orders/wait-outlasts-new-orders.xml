<!-- wait_for_orders waits for idleness, through replaced orders, and a cancelled order is no failure. -->
<map format="1" name="wait_outlasts_new_orders">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="2s"/></order>
      <wait_for_orders unit="ann"><on_failure><log text="failed"/></on_failure></wait_for_orders>
      <log text="idle"/>
    </actions>
  </trigger>
  <trigger name="meddler">
    <events><after delay="1s"/></events>
    <actions>
      <order unit="ann"><hold/></order>
      <wait for="4s"/>
      <order unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
5.000 idle
-->
