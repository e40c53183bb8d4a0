<!-- A repeating timer is scheduled again before its triggers start. -->
<map format="1" name="repeat_is_scheduled_first">
  <timer name="clock"/>
  <trigger name="rings">
    <events><timer_expires timer="clock"/></events>
    <actions>
      <log text="rings {is_running(clock)} {remaining(clock)}"/>
      <wait for="1s"/>
      <log text="waited"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><start_timer timer="clock" for="1s" repeat="true"/></actions>
  </trigger>
</map>
<!-- until 2s -->
<!-- prints
1.000 rings true 1s
2.000 rings true 1s
2.000 waited
-->
