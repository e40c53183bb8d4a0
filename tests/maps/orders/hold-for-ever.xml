<!-- A hold without a time lasts until it is cancelled. -->
<map format="1" name="hold_for_ever">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold/><hold for="1s"/></order>
      <wait for="100h"/>
      <log text="{order_count(ann)}"/>
      <order unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- until 200h -->
<!-- prints
360000.000 2
360000.000 cancelled
-->
