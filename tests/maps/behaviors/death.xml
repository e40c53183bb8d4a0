<!-- A dead unit's behavior hears its last damage and its death, in runs that may wait, and nothing else. -->
<map format="1" name="death">
  <include file="../world.xml"/>
  <behavior name="mortal">
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <wait for="5s"/>
        <log text="old run"/>
      </actions>
    </trigger>
    <trigger>
      <events><every period="2s"/></events>
      <actions><log text="heartbeat"/></actions>
    </trigger>
    <trigger>
      <events><raised event="ping"/></events>
      <actions><log text="ping"/></actions>
    </trigger>
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions><log text="took {event.amount}"/></actions>
    </trigger>
    <phase name="living">
      <trigger>
        <events><unit_dies unit="self"/></events>
        <actions>
          <log text="dies"/>
          <wait for="3s"/>
          <log text="{self} lies at {self.position}"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="mortal"/>
      <wait for="1s"/>
      <damage unit="ann" amount="40"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 took 40
1.000 dies
4.000 ann lies at (0, 0)
-->
