<!-- A run can't wait for a run that is queued behind it. -->
<map format="1" name="cycle_through_a_queue">
  <trigger name="line" overlap="queue">
    <events><map_starts/></events>
    <actions><if that="now == 0s"><wait for="1s"/><run trigger="line" wait="true"/><log text="went on"/></if></actions>
  </trigger>
  <trigger name="later">
    <events><after delay="2s"/></events>
    <actions><log text="{is_running(line)}"/></actions>
  </trigger>
</map>
<!-- fails naming line -->
<!-- prints
2.000 false
-->
