<!-- stop doesn't end the runs that the stopped run started. -->
<map format="1" name="stop_spares_started_runs">
  <trigger name="child">
    <actions>
      <wait for="2s"/>
      <log text="child ends"/>
    </actions>
  </trigger>
  <trigger name="parent">
    <events><map_starts/></events>
    <actions>
      <run trigger="child" wait="true"/>
      <log text="parent ends"/>
    </actions>
  </trigger>
  <trigger name="stopper">
    <events><after delay="1s"/></events>
    <actions><stop trigger="parent"/></actions>
  </trigger>
</map>
<!-- prints
2.000 child ends
-->
