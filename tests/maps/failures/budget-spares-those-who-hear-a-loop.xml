<!-- A trigger and a waiting run hear every round of a loop between two others, the last one too. -->
<map format="1" name="budget_spares_those_who_hear_a_loop">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <event name="pong"/>
  <variable name="heard" type="int"/>
  <variable name="awaited" type="int"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><raise event="pong()"/></actions>
  </trigger>
  <trigger name="there">
    <events><raised event="pong"/></events>
    <actions><increase variable="n"/><raise event="ping(0)"/></actions>
  </trigger>
  <trigger name="back">
    <events><raised event="ping"/></events>
    <actions><raise event="pong()"/></actions>
  </trigger>
  <trigger name="bystander">
    <events><raised event="ping"/></events>
    <actions><increase variable="heard"/><damage unit="ann" amount="0"/></actions>
  </trigger>
  <trigger name="waiter">
    <events><map_starts/></events>
    <actions><while that="true"><wait_for_event><unit_damaged/></wait_for_event><increase variable="awaited"/></while></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{n gt 1} {heard == n} {awaited == n} {is_running(waiter)}"/></actions>
  </trigger>
</map>
<!-- budget 300 -->
<!-- fails naming back -->
<!-- prints
2.000 true true true true
-->
