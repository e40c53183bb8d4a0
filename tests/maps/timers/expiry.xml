<!-- A timer expires once, and reaches the triggers that name it or any timer. -->
<map format="1" name="expiry">
  <timer name="short"/>
  <timer name="long"/>
  <trigger name="only_long">
    <events><timer_expires timer="long"/></events>
    <actions><log text="long only"/></actions>
  </trigger>
  <trigger name="either">
    <events><timer_expires/></events>
    <actions><log text="{event.timer} {is_running(event.timer)} {remaining(event.timer)}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <start_timer timer="long" for="2s"/>
      <start_timer timer="short" for="1s"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 short false 0s
2.000 long only
2.000 long false 0s
-->
