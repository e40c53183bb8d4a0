<!-- A timer that an earlier cascade of the same instant stops doesn't expire. -->
<map format="1" name="stopped_at_its_instant">
  <timer name="clock"/>
  <trigger name="stopper">
    <events><after delay="1s"/></events>
    <actions>
      <stop_timer timer="clock"/>
      <log text="stopped"/>
    </actions>
  </trigger>
  <trigger name="rings">
    <events><timer_expires timer="clock"/></events>
    <actions><log text="rings"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><start_timer timer="clock" for="1s"/></actions>
  </trigger>
</map>
<!-- prints
1.000 stopped
-->
