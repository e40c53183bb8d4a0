<!-- stop ends all of a trigger's runs, and leaves it enabled. -->
<map format="1" name="stop_ends_every_run">
  <include file="../world.xml"/>
  <trigger name="slow">
    <events><raised event="ping"/></events>
    <actions>
      <wait for="2s"/>
      <log text="{event.n}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="1s"/>
      <stop trigger="slow"/>
      <log text="{is_running(slow)} {is_enabled(slow)}"/>
      <raise event="ping(3)"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 false true
3.000 3
-->
