<!-- A wait that ends in time skips on_timeout, and its timeout never comes. -->
<map format="1" name="success_cancels_the_timeout">
  <trigger name="alarm">
    <events><after delay="1s"/></events>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_for_trigger trigger="alarm" timeout="2s"><on_timeout><log text="too late"/></on_timeout></wait_for_trigger>
      <log text="in time"/>
      <wait for="10s"/>
      <log text="rested"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 in time
11.000 rested
-->
