<!-- An idle unit starts an appended or inserted block at once, and an empty one changes nothing. -->
<map format="1" name="append_or_insert_when_idle">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann" mode="append"><hold for="1s"/></order>
      <order unit="bob" mode="insert"><hold for="2s"/></order>
      <order unit="ann" mode="append"/>
      <order unit="bob" mode="insert"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann done
2.000 bob done
-->
