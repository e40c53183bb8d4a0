<!-- Each teleport raises its own events, though they are heard after the last. -->
<map format="1" name="in_and_out_in_one_run">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_enters region="yard"/></events>
    <actions><log text="enters, now at {event.unit.position}"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves region="yard"/></events>
    <actions><log text="leaves"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="2"><teleport unit="ann" to="center(yard)"/><teleport unit="ann" to="gate"/></repeat>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 enters, now at (10, 0)
0.000 leaves
0.000 enters, now at (10, 0)
0.000 leaves
-->
