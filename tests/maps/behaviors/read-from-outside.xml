<!-- A behavior's variables and phase can be read, and watched, from outside. -->
<map format="1" name="read_from_outside">
  <include file="../world.xml"/>
  <behavior name="guard">
    <variable name="foe" type="unit"/>
    <phase name="resting">
      <trigger>
        <events><unit_damaged unit="self"/></events>
        <actions>
          <set variable="foe" to="event.source"/>
          <wait for="1s"/>
          <go phase="fighting"/>
        </actions>
      </trigger>
    </phase>
    <phase name="fighting"/>
  </behavior>
  <unit name="boss" type="wolf" owner="blue" at="gate"><behave as="guard"/></unit>
  <trigger>
    <events><value_changes of="boss.guard.foe"/></events>
    <actions><log text="foe is {event.new}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{boss.guard.phase} {in_phase(boss, guard.resting)} {in_phase(ann, resting)}"/>
      <damage unit="boss" amount="1" source="ann"/>
      <wait_until that="in_phase(boss, fighting)"/>
      <log text="{boss.guard.phase}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 resting true false
0.000 foe is ann
1.000 fighting
-->
