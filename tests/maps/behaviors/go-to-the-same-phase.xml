<!-- Going to the current phase enters it again, with its timers and once flags afresh. -->
<map format="1" name="go_to_the_same_phase">
  <include file="../world.xml"/>
  <behavior name="guard">
    <phase name="alert">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="alert"/></actions>
      </trigger>
      <trigger>
        <events><after delay="3s"/></events>
        <actions><log text="calms down"/></actions>
      </trigger>
      <trigger name="greet" once="true">
        <events><raised event="ping"/></events>
        <actions><log text="greets {event.n}"/></actions>
      </trigger>
      <trigger>
        <events><unit_damaged unit="self"/></events>
        <actions><go phase="alert"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="guard"/>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="2s"/>
      <damage unit="ann" amount="1"/>
      <raise event="ping(3)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 alert
0.000 greets 1
2.000 greets 3
2.000 alert
5.000 calms down
-->
