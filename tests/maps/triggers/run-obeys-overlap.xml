<!-- run obeys the overlap of the trigger that it starts. -->
<map format="1" name="run_obeys_overlap">
  <trigger name="lazy" overlap="ignore">
    <actions>
      <wait for="2s"/>
      <log text="lazy"/>
    </actions>
  </trigger>
  <trigger name="eager" overlap="restart">
    <actions>
      <wait for="2s"/>
      <log text="eager"/>
    </actions>
  </trigger>
  <trigger name="polite" overlap="queue">
    <actions>
      <wait for="2.5s"/>
      <log text="polite"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="2">
        <run trigger="lazy"/>
        <run trigger="eager"/>
        <run trigger="polite"/>
        <wait for="1s"/>
      </repeat>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 lazy
2.500 polite
3.000 eager
5.000 polite
-->
