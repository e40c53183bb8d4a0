<!-- A part of the same name replaces the inherited one, also where inherited text uses it, and a phase adds to it. From
     outside, it is also the behavior that it extends, which may come later in the file. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="archmage" extends="mage">
    <param name="power" type="int" value="9"/>
    <param name="school" type="text" value="ice"/>
    <function name="cry" type="text" value="{school} {power}"/>
    <phase name="combat">
      <trigger>
        <events><after delay="2s"/></events>
        <actions><go phase="fleeing"/></actions>
      </trigger>
    </phase>
    <phase name="fleeing"/>
  </behavior>
  <behavior name="mage" extends="fighter">
    <trigger name="hurt" phases="idle">
      <events><unit_damaged unit="self"/></events>
      <actions><set variable="foe" to="event.source"/><log text="{self} turns"/><go phase="combat"/></actions>
    </trigger>
  </behavior>
  <behavior name="fighter">
    <param name="power" type="int" value="1"/>
    <variable name="foe" type="unit"/>
    <function name="cry" type="text" value="hah {power}"/>
    <phase name="idle">
      <trigger name="hurt">
        <events><unit_damaged unit="self"/></events>
        <actions><go phase="combat"/></actions>
      </trigger>
    </phase>
    <phase name="combat">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="{self}: {cry()}"/></actions>
      </trigger>
    </phase>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="fighter"/></unit>
  <unit name="v" type="wolf" owner="blue" at="point(5, 0)"><behave as="archmage(7)"/></unit>
  <trigger>
    <events><becomes_true that="in_phase(v, fighter.combat) and v.fighter.foe == u"/></events>
    <actions><log text="{has_behavior(v, fighter)} {has_behavior(u, mage)} {v.fighter.power} {v.fighter.phase == fighter.combat}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <damage unit="[u, v]" amount="1" source="u"/>
      <wait for="3s"/>
      <log text="{in_phase(v, fighter.combat)} {in_phase(v, archmage.fleeing)}"/>
      <detach unit="v" behavior="fighter"/>
      <log text="{has_behavior(v, archmage)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 v turns
1.000 u: hah 1
1.000 v: ice 7
1.000 true false 7 true
4.000 false true
4.000 false
-->
