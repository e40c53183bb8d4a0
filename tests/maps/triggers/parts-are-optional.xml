<!-- A trigger may lack any of its parts, and one without events never starts by itself. -->
<map format="1" name="parts_are_optional">
  <trigger name="bare"/>
  <trigger name="no_actions" once="true">
    <events><map_starts/></events>
  </trigger>
  <trigger name="no_events">
    <actions><log text="unreachable"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="bare"/>
      <log text="{is_enabled(no_actions)} {is_running(bare)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 false false
-->
