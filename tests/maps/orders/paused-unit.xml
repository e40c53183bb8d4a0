<!-- Pausing interrupts the current order, and nothing starts until the unit resumes. -->
<map format="1" name="paused_unit">
  <include file="../world.xml"/>
  <trigger>
    <events><order_starts/></events>
    <actions><log text="{event.unit} starts"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="3s"/></order>
      <wait for="1s"/>
      <pause_unit unit="[ann, bob]"/>
      <order unit="bob"><hold for="1s"/></order>
      <log text="{ann.paused} {order_count(bob)}"/>
      <wait for="9s"/>
      <resume_unit unit="ann"/>
      <set variable="bob.paused" to="false"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann starts
1.000 true 1
10.000 bob starts
11.000 bob done
12.000 ann done
-->
