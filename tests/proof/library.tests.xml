<?xml version="1.0" encoding="UTF-8"?>
<!-- Every allowed combination of the library's behaviors: one for peace, one for fighting, and any of the other six. -->
<tests format="1" map="library.xml">
  <include library="sleeper"/>
  <include library="summoner"/>
  <include library="threat"/>
  <unit_type name="imp"/>

  <trigger name="equip_more">
    <events><raised event="equip"/></events>
    <actions>
      <if that="event.fighter == other"><attach unit="event.unit" as="threat(leash: 6)"/></if>
      <if that="has_bit(event.extras, 16)"><attach unit="event.unit" as="summoner"/></if>
      <if that="has_bit(event.extras, 32)"><attach unit="event.unit" as="sleeper(friends, seen_from: 15, linger: 1s)"/></if>
      <wait for="random(1s, 8s)"/>
      <raise event="summon(event.unit, imp)"/>
      <wait for="random(1s, 20s)"/>
      <if that="stage == trouble"><detach unit="event.unit" behavior="pick([summoner, sleeper])"/></if>
    </actions>
  </trigger>

  <action name="try_all">
    <param name="pastime" type="peace"/>
    <param name="fighter" type="war"/>
    <actions>
      <call action="hold_trials(pastime, fighter, pens: 64)"/>
      <for_each name="minion" in="units_of(imp)">
        <expect that="minion in minion.summoned.master.summoner.summons"/>
      </for_each>
      <expect that="judged == 64" within="1ms"/>
      <for_each name="line" in="faults"><log text="{line}"/></for_each>
      <expect that="count(faults) == 0"/>
    </actions>
  </action>

  <test name="stands, meek"><call action="try_all(stands, meek)"/></test>
  <test name="stands, guards"><call action="try_all(stands, guards)"/></test>
  <test name="stands, kites"><call action="try_all(stands, kites)"/></test>
  <test name="stands, other"><call action="try_all(stands, other)"/></test>
  <test name="wanders, meek"><call action="try_all(wanders, meek)"/></test>
  <test name="wanders, guards"><call action="try_all(wanders, guards)"/></test>
  <test name="wanders, kites"><call action="try_all(wanders, kites)"/></test>
  <test name="wanders, other"><call action="try_all(wanders, other)"/></test>
  <test name="patrols, meek"><call action="try_all(patrols, meek)"/></test>
  <test name="patrols, guards"><call action="try_all(patrols, guards)"/></test>
  <test name="patrols, kites"><call action="try_all(patrols, kites)"/></test>
  <test name="patrols, other"><call action="try_all(patrols, other)"/></test>
  <test name="travels, meek"><call action="try_all(travels, meek)"/></test>
  <test name="travels, guards"><call action="try_all(travels, guards)"/></test>
  <test name="travels, kites"><call action="try_all(travels, kites)"/></test>
  <test name="travels, other"><call action="try_all(travels, other)"/></test>
</tests>
