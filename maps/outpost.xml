<?xml version="1.0" encoding="UTF-8"?>
<!-- A first map: a captain walks his round and is ambushed. Watch it with "make demo". -->
<map format="1" name="outpost">
  <player name="defenders" doc="Hold the outpost."/>
  <player name="swarm" doc="Hostile to the defenders, as the two share no team."/>

  <unit_type name="marine" max_life="90" speed="2" damage="10" range="5" cooldown="1s"
             doc="Slow and tough, and shoots from afar."/>
  <unit_type name="crawler" max_life="20" speed="3" damage="4" range="1" cooldown="1.5s"
             doc="Quick and frail, and has to come close to bite."/>

  <point name="gate" x="10" y="0" doc="The first stop of the captain's round."/>
  <point name="tower" x="10" y="20" doc="The end of the round, and the crawlers' lair."/>
  <region name="yard" doc="Open ground halfway from the gate to the tower.">
    <circle x="10" y="10" radius="3"/>
  </region>

  <unit name="captain" type="marine" owner="defenders" at="point(0, 0)" doc="The only defender."/>

  <variable name="hero" type="unit" value="captain" doc="Who walks the round. Both triggers follow this variable."/>
  <variable name="raiders" type="group" doc="The ambushers that still live; the dead drop out by themselves."/>

  <trigger name="opening" doc="Sends the hero on the round: to the gate, a pause, then to the tower.">
    <events><map_starts/></events>
    <actions>
      <order unit="hero">
        <move to="gate"/>
        <hold for="5s"/>
        <move to="tower"/>
      </order>
    </actions>
  </trigger>

  <trigger name="ambush" once="true"
           doc="Sets three crawlers on a healthy hero in the yard. The round goes on after the fight.">
    <events>
      <unit_enters region="yard"><filter param="unit" variable="hero"/></unit_enters>
    </events>
    <conditions><check that="event.unit.life gt 20"/></conditions>
    <actions>
      <create_unit type="crawler" owner="swarm" at="tower" count="3" into="raiders"/>
      <order unit="raiders"><attack target="hero"/></order>
      <for_each name="raider" in="raiders">
        <order unit="hero" mode="insert"><attack target="raider"/></order>
      </for_each>
      <wait_until that="count(raiders) == 0 or not hero.alive"/>
      <log text="Ambush over at {now}"/>
    </actions>
  </trigger>
</map>
