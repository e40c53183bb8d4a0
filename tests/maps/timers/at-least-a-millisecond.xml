<!-- A delay, period or timer of zero lasts 1 ms. -->
<map format="1" name="at_least_a_millisecond">
  <variable name="nothing" type="duration"/>
  <timer name="clock"/>
  <trigger name="delay">
    <events><after delay="nothing"/></events>
    <actions><log text="after"/></actions>
  </trigger>
  <trigger name="beat">
    <events><every period="nothing"/></events>
    <actions><log text="every"/></actions>
  </trigger>
  <trigger name="rings">
    <events><timer_expires timer="clock"/></events>
    <actions><log text="timer"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><start_timer timer="clock" for="nothing" repeat="true"/></actions>
  </trigger>
</map>
<!-- until 2ms -->
<!-- prints
0.001 after
0.001 every
0.001 timer
0.002 every
0.002 timer
-->
