<!-- go ends the current run and the old phase's runs and timers, but no other run outside the phases. -->
<map format="1" name="go_ends_runs">
  <include file="../world.xml"/>
  <behavior name="guard">
    <trigger name="steady">
      <events><behavior_starts/></events>
      <actions>
        <wait for="3s"/>
        <log text="steady goes on"/>
      </actions>
    </trigger>
    <trigger name="switcher">
      <events><after delay="1s"/></events>
      <actions>
        <go phase="fighting"/>
        <log text="switcher goes on"/>
      </actions>
    </trigger>
    <phase name="resting">
      <trigger>
        <events><phase_starts/></events>
        <actions>
          <wait for="2s"/>
          <log text="nap ends"/>
        </actions>
      </trigger>
      <trigger>
        <events><after delay="2s"/></events>
        <actions><log text="yawn"/></actions>
      </trigger>
      <trigger>
        <events><raised event="ping"/></events>
        <actions><log text="resting hears"/></actions>
      </trigger>
    </phase>
    <phase name="fighting">
      <trigger>
        <events><phase_starts/></events>
        <actions>
          <log text="fighting"/>
          <raise event="ping(1)"/>
        </actions>
      </trigger>
      <trigger>
        <events><after delay="500ms"/></events>
        <actions><log text="roar"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="ann" as="guard"/></actions>
  </trigger>
</map>
<!-- prints
1.000 fighting
1.500 roar
3.000 steady goes on
-->
