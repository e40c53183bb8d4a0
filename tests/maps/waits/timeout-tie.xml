<!-- When a timeout and its rival fall due together, the one scheduled first wins. -->
<map format="1" name="timeout_tie">
  <variable name="early" type="bool"/>
  <variable name="late" type="bool"/>
  <trigger name="sets_early">
    <events><after delay="1s"/></events>
    <actions><set variable="early" to="true"/></actions>
  </trigger>
  <trigger name="first">
    <events><map_starts/></events>
    <actions>
      <wait_until that="early" timeout="1s"><on_timeout><log text="first timed out"/></on_timeout></wait_until>
      <log text="first goes on"/>
    </actions>
  </trigger>
  <trigger name="second">
    <events><map_starts/></events>
    <actions>
      <wait_until that="late" timeout="1s"><on_timeout><log text="second timed out"/></on_timeout></wait_until>
      <log text="second goes on"/>
    </actions>
  </trigger>
  <trigger name="sets_late">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="late" to="true"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 first goes on
1.000 second timed out
1.000 second goes on
-->
