<!-- An order whose target is gone at its start fails, and drops the rest of its own block only. -->
<map format="1" name="failure_drops_its_block">
  <include file="../world.xml"/>
  <trigger>
    <events><order_starts/></events>
    <actions><log text="{event.order} starts"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="1s"/><attack target="fang"/><move to="gate"/></order>
      <order unit="ann" mode="append"><hold for="2s"/></order>
      <kill unit="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 hold starts
1.000 hold done
1.000 attack starts
~1.000 attack failed
~1.000 hold starts
~3.000 hold done
-->
