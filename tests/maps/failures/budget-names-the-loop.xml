<!-- The error names the triggers in a loop of events, not only the last. -->
<map format="1" name="budget_names_the_loop">
  <include file="../world.xml"/>
  <event name="pong"/>
  <trigger name="server">
    <events><raised event="ping"/></events>
    <actions><raise event="pong()"/></actions>
  </trigger>
  <trigger name="returner">
    <events><raised event="pong"/></events>
    <actions><raise event="ping(1)"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <wait for="1s"/>
      <log text="later"/>
    </actions>
  </trigger>
</map>
<!-- budget 101 -->
<!-- fails naming returner -->
<!-- prints
1.000 later
-->
