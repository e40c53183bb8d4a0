<!-- A run that is woken but still in the queue can be stopped. -->
<map format="1" name="stop_a_woken_run">
  <trigger name="sleeper">
    <events><map_starts/></events>
    <actions>
      <wait_for_trigger trigger="alarm"/>
      <log text="awake"/>
    </actions>
  </trigger>
  <trigger name="alarm">
    <events><after delay="1s"/></events>
    <actions>
      <stop trigger="sleeper"/>
      <log text="stopped"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 stopped
-->
