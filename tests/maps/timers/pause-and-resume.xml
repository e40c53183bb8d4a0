<!-- A paused timer keeps its remaining time, and then repeats at its full period. -->
<map format="1" name="pause_and_resume">
  <timer name="clock"/>
  <trigger name="rings">
    <events><timer_expires timer="clock"/></events>
    <actions><log text="rings"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <start_timer timer="clock" for="3s" repeat="true"/>
      <wait for="1s"/>
      <pause_timer timer="clock"/>
      <wait for="2s"/>
      <pause_timer timer="clock"/>
      <wait for="2s"/>
      <log text="{remaining(clock)}"/>
      <resume_timer timer="clock"/>
      <wait for="500ms"/>
      <resume_timer timer="clock"/>
      <log text="{remaining(clock)}"/>
    </actions>
  </trigger>
</map>
<!-- until 10s -->
<!-- prints
5.000 2s
5.500 1.5s
7.000 rings
10.000 rings
-->
