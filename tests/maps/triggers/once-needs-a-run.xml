<!-- Neither a false condition nor an ignored start spends once. -->
<map format="1" name="once_needs_a_run">
  <include file="../world.xml"/>
  <trigger name="single" once="true" overlap="ignore">
    <events><raised event="ping"/></events>
    <conditions><check that="now != 2s"/></conditions>
    <actions>
      <log text="runs"/>
      <wait for="1s"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="single"/>
      <raise event="ping(1)"/>
      <wait for="2s"/>
      <raise event="ping(2)"/>
      <wait for="2s"/>
      <log text="{is_enabled(single)}"/>
      <raise event="ping(3)"/>
      <wait for="2s"/>
      <log text="{is_enabled(single)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 runs
4.000 true
4.000 runs
6.000 false
-->
