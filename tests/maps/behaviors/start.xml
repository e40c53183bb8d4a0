<!-- A behavior raises behavior_starts, then phase_starts for its first phase only. -->
<map format="1" name="start">
  <include file="../world.xml"/>
  <behavior name="guard">
    <phase name="resting">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="resting starts"/></actions>
      </trigger>
    </phase>
    <phase name="fighting">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="fighting starts"/></actions>
      </trigger>
    </phase>
    <trigger>
      <events><behavior_starts/></events>
      <actions><log text="{self} starts, resting: {in_phase(resting)}"/></actions>
    </trigger>
    <trigger>
      <events><phase_starts/></events>
      <actions><log text="now {event.phase}"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="guard"/>
      <log text="attached"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 attached
0.000 ann starts, resting: true
0.000 resting starts
0.000 now resting
-->
