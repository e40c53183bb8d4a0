<!-- A new unit raises unit_created, its enters and its approaches, and then its behaviors start. -->
<map format="1" name="events_of_a_creation">
  <include file="../world.xml"/>
  <behavior name="greeter">
    <trigger>
      <events><behavior_starts/></events>
      <actions><log text="behavior"/></actions>
    </trigger>
  </behavior>
  <unit_type name="herald"><behave as="greeter"/></unit_type>
  <trigger>
    <events><unit_approaches unit="herald" near="ann" range="1000"/></events>
    <actions><log text="approaches"/></actions>
  </trigger>
  <trigger>
    <events><unit_enters/></events>
    <actions><log text="enters"/></actions>
  </trigger>
  <trigger>
    <events><unit_created/></events>
    <actions><log text="created"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <create_unit type="herald" owner="red" at="center(yard)"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 created
1.000 enters
1.000 approaches
1.000 behavior
-->
