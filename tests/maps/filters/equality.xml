<!-- What isn't a unit matches by equality: options, durations, points, bools and numbers. -->
<map format="1" name="equality">
  <include file="../world.xml"/>
  <preset name="color"><option name="green"/><option name="amber"/></preset>
  <event name="signal">
    <param name="light" type="color"/>
    <param name="time" type="duration"/>
    <param name="at" type="point"/>
    <param name="urgent" type="bool"/>
  </event>
  <variable name="limit" type="duration" value="2s"/>
  <trigger>
    <events><raised event="signal"><filter param="light" preset="amber"/></raised></events>
    <actions><log text="amber"/></actions>
  </trigger>
  <trigger>
    <events><raised event="signal"><filter param="time" variable="limit"/></raised></events>
    <actions><log text="on time"/></actions>
  </trigger>
  <trigger>
    <events><raised event="signal"><filter param="at" value="gate"/></raised></events>
    <actions><log text="at the gate"/></actions>
  </trigger>
  <trigger>
    <events><raised event="signal"><filter param="urgent" value="false"/></raised></events>
    <actions><log text="calm"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="signal(amber, 1s, point(10, 0), true)"/>
      <wait for="1s"/>
      <raise event="signal(green, 2000ms, tower, false)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 amber
0.000 at the gate
1.000 on time
1.000 calm
-->
