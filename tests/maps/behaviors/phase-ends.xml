<!-- phase_ends comes before phase_starts, reaches the old phase and the always-on triggers, and may wait. -->
<map format="1" name="phase_ends">
  <include file="../world.xml"/>
  <behavior name="guard">
    <phase name="resting">
      <trigger>
        <events><after delay="1s"/></events>
        <actions><go phase="fighting"/></actions>
      </trigger>
      <trigger>
        <events><phase_ends/></events>
        <actions>
          <log text="resting ends"/>
          <wait for="1s"/>
          <log text="resting has ended"/>
        </actions>
      </trigger>
    </phase>
    <phase name="fighting">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="fighting starts"/></actions>
      </trigger>
      <trigger>
        <events><phase_ends/></events>
        <actions><log text="fighting ends"/></actions>
      </trigger>
    </phase>
    <trigger>
      <events><phase_ends/></events>
      <actions><log text="{event.phase} is over"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="ann" as="guard"/></actions>
  </trigger>
</map>
<!-- prints
1.000 resting ends
1.000 resting is over
1.000 fighting starts
2.000 resting has ended
-->
