<!-- A name cancels the unit's earlier block of that name, and no other. -->
<map format="1" name="named_block">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends unit="ann"/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
  <trigger>
    <events><order_ends unit="bob"/></events>
    <actions><log text="bob {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="10s"/></order>
      <order unit="[ann, bob]" mode="insert" name="stun"><hold for="3s"/></order>
      <wait for="1s"/>
      <order unit="ann" mode="insert" name="stun"><hold for="3s"/></order>
      <log text="{order_count(ann)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 2
1.000 cancelled
3.000 bob done
4.000 done
14.000 done
-->
