<!-- A phase's watches and approaches are armed afresh each time that it starts. -->
<map format="1" name="watch_in_a_phase">
  <include file="../world.xml"/>
  <behavior name="guard">
    <phase name="looking">
      <trigger>
        <events><unit_approaches unit="bob" range="50"/></events>
        <actions><log text="sees {event.unit}"/></actions>
      </trigger>
      <trigger>
        <events><becomes_true that="self.life gt 0"/></events>
        <actions><log text="feels fine"/></actions>
      </trigger>
      <trigger>
        <events><after delay="1s"/></events>
        <actions><go phase="blinking"/></actions>
      </trigger>
    </phase>
    <phase name="blinking">
      <trigger>
        <events><after delay="1s"/></events>
        <actions><go phase="looking"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="ann" as="guard"/></actions>
  </trigger>
</map>
<!-- until 2.5s -->
<!-- prints
0.000 sees bob
0.000 feels fine
2.000 sees bob
2.000 feels fine
-->
