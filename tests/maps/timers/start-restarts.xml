<!-- start_timer replaces what a running or paused timer was doing. -->
<map format="1" name="start_restarts">
  <timer name="clock"/>
  <trigger name="rings">
    <events><timer_expires timer="clock"/></events>
    <actions><log text="rings"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <start_timer timer="clock" for="2s" repeat="true"/>
      <wait for="1s"/>
      <start_timer timer="clock" for="5s"/>
      <wait for="1s"/>
      <pause_timer timer="clock"/>
      <start_timer timer="clock" for="1.5s"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.500 rings
-->
