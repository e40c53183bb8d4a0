<!-- run with wait goes on at once if conditions or overlap start no run. -->
<map format="1" name="run_wait_without_a_run">
  <variable name="open" type="bool"/>
  <trigger name="refused">
    <conditions><check that="open"/></conditions>
    <actions><wait for="5s"/></actions>
  </trigger>
  <trigger name="lazy" overlap="ignore">
    <actions><wait for="5s"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="refused" wait="true"/>
      <run trigger="lazy"/>
      <run trigger="lazy" wait="true"/>
      <log text="went on"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 went on
-->
