<!-- reset stops the behavior's timers, and restores its once flags and disabled triggers. -->
<map format="1" name="reset_arms_afresh">
  <include file="../world.xml"/>
  <behavior name="guard">
    <timer name="clock"/>
    <trigger name="greet" once="true">
      <events><after delay="1s"/></events>
      <actions>
        <log text="greets"/>
        <start_timer timer="clock" for="5s"/>
        <disable trigger="hum"/>
      </actions>
    </trigger>
    <trigger name="hum">
      <events><after delay="1.5s"/></events>
      <actions><log text="hums"/></actions>
    </trigger>
    <trigger>
      <events><timer_expires timer="clock"/></events>
      <actions><log text="rings"/></actions>
    </trigger>
    <trigger>
      <events><raised event="ping"/></events>
      <actions><reset/></actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><log text="{is_enabled(greet)} {is_enabled(hum)} {is_running(clock)}"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="guard"/>
      <wait for="2s"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true false
1.000 greets
2.000 true true false
3.000 greets
8.000 rings
-->
