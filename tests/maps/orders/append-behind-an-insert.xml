<!-- append adds to the very end, behind an interrupted order. -->
<map format="1" name="append_behind_an_insert">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="10s"/></order>
      <order unit="ann" mode="insert"><hold for="1s"/></order>
      <order unit="ann" mode="append"><hold for="100s"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 done
11.000 done
111.000 done
-->
