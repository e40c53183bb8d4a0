<!-- After a timeout the run goes on, and what it waited for no longer wakes it. -->
<map format="1" name="timeout_ends_the_wait">
  <include file="../world.xml"/>
  <variable name="open" type="bool"/>
  <trigger name="alarm">
    <events><after delay="5s"/></events>
    <actions>
      <set variable="open" to="true"/>
      <raise event="ping(1)"/>
      <order unit="ann"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold/></order>
      <wait_for_trigger trigger="alarm" timeout="1s"><on_timeout><log text="no alarm"/></on_timeout></wait_for_trigger>
      <wait_until that="open" timeout="1s"><on_timeout><log text="still shut"/></on_timeout></wait_until>
      <wait_for_event timeout="1s"><raised event="ping"/><on_timeout><log text="no ping"/></on_timeout></wait_for_event>
      <wait_for_orders unit="ann" timeout="1s">
        <on_timeout><log text="still busy"/></on_timeout>
        <on_failure><log text="failed"/></on_failure>
      </wait_for_orders>
      <wait for="10s"/>
      <log text="rested"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 no alarm
2.000 still shut
3.000 no ping
4.000 still busy
14.000 rested
-->
