<!-- A named block that hadn't started goes without an event, and an empty block only cancels. -->
<map format="1" name="named_block_not_started">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="2s"/></order>
      <order unit="ann" mode="append" name="errand"><hold for="100s"/></order>
      <order unit="ann" mode="append" name="errand"><hold for="1s"/></order>
      <order unit="ann" mode="insert" name="stun"><hold/></order>
      <wait for="1s"/>
      <order unit="ann" mode="insert" name="stun"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 cancelled
3.000 done
4.000 done
-->
