<!-- run with wait goes on when the callee is stopped. -->
<map format="1" name="run_wait_callee_stopped">
  <trigger name="endless">
    <actions><wait for="1h"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="endless" wait="true"/>
      <log text="went on"/>
    </actions>
  </trigger>
  <trigger name="stopper">
    <events><after delay="1s"/></events>
    <actions>
      <stop trigger="endless"/>
      <log text="stopped"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 stopped
1.000 went on
-->
