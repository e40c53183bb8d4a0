<!-- An error in a watch counts as false, and the watch goes on watching. -->
<map format="1" name="in_a_watch">
  <variable name="divisor" type="int" value="1"/>
  <trigger name="edge">
    <events><becomes_true that="1 / divisor gt 0"/></events>
    <actions><log text="edge"/></actions>
  </trigger>
  <trigger name="waiter">
    <events><after delay="1.5s"/></events>
    <actions>
      <wait_until that="1 / divisor gt 0"/>
      <log text="waiter"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="divisor" to="0"/>
      <wait for="1s"/>
      <set variable="divisor" to="2"/>
    </actions>
  </trigger>
</map>
<!-- fails naming waiter -->
<!-- prints
0.000 edge
2.000 edge
2.000 waiter
-->
