<!-- replace ends every order that had started, the interrupted too. -->
<map format="1" name="replace_ends_interrupted_orders">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
  <trigger>
    <events><unit_idle/></events>
    <actions><log text="idle"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="10s"/><hold for="10s"/></order>
      <order unit="ann" mode="insert"><hold for="10s"/><hold for="10s"/></order>
      <wait for="1s"/>
      <order unit="ann"><hold for="1s"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 cancelled
1.000 cancelled
2.000 done
2.000 idle
-->
