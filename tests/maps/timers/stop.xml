<!-- A stopped timer has nothing remaining, and can't be resumed. -->
<map format="1" name="stop">
  <timer name="clock"/>
  <trigger name="rings">
    <events><timer_expires timer="clock"/></events>
    <actions><log text="rings"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{is_running(clock)} {remaining(clock)}"/>
      <start_timer timer="clock" for="3s"/>
      <wait for="1s"/>
      <log text="{is_running(clock)} {remaining(clock)}"/>
      <pause_timer timer="clock"/>
      <stop_timer timer="clock"/>
      <resume_timer timer="clock"/>
      <log text="{is_running(clock)} {remaining(clock)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 false 0s
1.000 true 2s
1.000 false 0s
-->
