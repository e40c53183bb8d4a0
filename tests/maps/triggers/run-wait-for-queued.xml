<!-- run with wait goes on at the end of its own run, after that has waited its turn. -->
<map format="1" name="run_wait_for_queued">
  <trigger name="polite" overlap="queue">
    <actions>
      <wait for="2s"/>
      <log text="polite"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="polite"/>
      <run trigger="polite" wait="true"/>
      <log text="caller"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 polite
4.000 polite
4.000 caller
-->
