<!-- A phase that has lost its only way out is entered again. One that has another is left alone. -->
<map format="1">
  <player name="red"/>
  <unit_type name="wolf"/>
  <unit name="ann" type="wolf" owner="red" at="point(0, 0)"><behave as="caster"/></unit>
  <unit name="bob" type="wolf" owner="red" at="point(1, 0)"><behave as="sleeper"/></unit>
  <behavior name="caster">
    <phase name="casting">
      <trigger name="cast">
        <events><phase_starts/></events>
        <actions><log text="casts"/><wait for="5s"/><go phase="done"/></actions>
      </trigger>
    </phase>
    <phase name="done">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="done"/></actions>
      </trigger>
    </phase>
  </behavior>
  <behavior name="sleeper">
    <phase name="asleep">
      <trigger name="snore">
        <events><phase_starts/></events>
        <actions><log text="snores"/><wait for="5s"/><log text="turns"/></actions>
      </trigger>
      <trigger>
        <events><after delay="8s"/></events>
        <actions><log text="wakes"/><go phase="awake"/></actions>
      </trigger>
    </phase>
    <phase name="awake"/>
  </behavior>
</map>
<!-- edited at 2s
<wait for="5s"/>

-->
<!-- reports dropped a run of the trigger 'caster.cast', whose <wait> (statement 2) is gone, for ann -->
<!-- reports the phase 'caster.casting' has nothing left to move it on, so it is entered again, for ann -->
<!-- reports dropped a run of the trigger 'sleeper.snore', whose <wait> (statement 2) is gone, for bob -->
<!-- prints
0.000 casts
0.000 snores
2.000 casts
2.000 done
8.000 wakes
-->
