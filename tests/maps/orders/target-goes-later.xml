<!-- An order whose target goes after its start is done, even while it is interrupted. -->
<map format="1" name="target_goes_later">
  <include file="../world.xml"/>
  <trigger>
    <events><order_ends unit="ann"/></events>
    <actions><log text="{event.unit} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="[ann, bob]"><follow target="fang"/></order>
      <wait for="1s"/>
      <order unit="bob" mode="insert"><hold for="2s"/></order>
      <wait for="1s"/>
      <remove_unit unit="fang"/>
      <wait_for_orders unit="bob"/>
      <log text="bob is free"/>
    </actions>
  </trigger>
  <trigger>
    <events><order_ends unit="bob" outcome="failed or cancelled"/></events>
    <actions><log text="bob {event.outcome}"/></actions>
  </trigger>
</map>
<!-- prints
~2.000 ann done
~3.000 bob is free
-->
