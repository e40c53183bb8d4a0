<!-- Runs that wait for one trigger go on in the order in which they began to wait. -->
<map format="1" name="woken_in_order_of_waiting">
  <include file="../world.xml"/>
  <trigger name="waiter">
    <events><raised event="ping"/></events>
    <actions>
      <wait for="1s * event.n"/>
      <wait_for_trigger trigger="alarm"/>
      <log text="{event.n}"/>
    </actions>
  </trigger>
  <trigger name="alarm">
    <events><after delay="5s"/></events>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(2)"/>
      <raise event="ping(3)"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- prints
5.000 1
5.000 2
5.000 3
-->
