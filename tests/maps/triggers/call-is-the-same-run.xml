<!-- call waits with its caller, return leaves only the action, and stop ends both. -->
<map format="1" name="call_is_the_same_run">
  <action name="nap">
    <param name="time" type="duration"/>
    <actions>
      <wait for="time"/>
      <log text="slept {time}"/>
      <return/>
      <log text="unreachable"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <call action="nap(1s)"/>
      <log text="back"/>
      <call action="nap(5s)"/>
      <log text="never"/>
    </actions>
  </trigger>
  <trigger name="stopper">
    <events><after delay="2s"/></events>
    <actions>
      <log text="{is_running(play)}"/>
      <stop trigger="play"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 slept 1s
1.000 back
2.000 true
-->
