<!-- A repeating timer that its own trigger stops doesn't come again. -->
<map format="1" name="stopped_by_its_trigger">
  <timer name="clock"/>
  <variable name="rings" type="int"/>
  <trigger name="ring">
    <events><timer_expires timer="clock"/></events>
    <actions>
      <increase variable="rings"/>
      <log text="{rings}"/>
      <if that="rings == 2"><stop_timer timer="clock"/></if>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><start_timer timer="clock" for="1s" repeat="true"/></actions>
  </trigger>
</map>
<!-- prints
1.000 1
2.000 2
-->
