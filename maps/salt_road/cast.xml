<?xml version="1.0" encoding="UTF-8"?>
<!-- Who is who, and how the enemy fights. -->
<library format="1">
  <include library="coward"/>
  <include library="kiter"/>

  <player name="company" team="1" doc="The human's soldiers."/>
  <player name="traders" team="1" doc="The wagons, and the folk met on the way."/>
  <player name="bandits" team="2"/>
  <player name="toll_keepers" neutral="true"/>
  <player name="scenery" neutral="true"/>
  <property name="title" type="text" doc="What the dialogue calls it."/>

  <tag name="soldiers"/>
  <unit_type name="officer" max_life="320" speed="4.5" damage="18" range="1.5" tags="soldiers"/>
  <unit_type name="pikeman" max_life="170" speed="4" damage="11" range="2" tags="soldiers"/>
  <unit_type name="crossbowman" max_life="110" speed="4" damage="20" range="8" cooldown="2s" tags="soldiers"/>
  <unit name="hale" type="officer" owner="company" at="point(12, 30)">
    <with property="title" value="Captain Hale"/>
  </unit>
  <unit name="moss" type="pikeman" owner="company" at="point(12, 32)">
    <with property="title" value="Sergeant Moss"/>
  </unit>
  <unit name="pike" type="pikeman" owner="company" at="point(12, 28)"><with property="title" value="Young Pike"/></unit>
  <unit name="tansy" type="crossbowman" owner="company" at="point(10, 33)"><with property="title" value="Tansy"/></unit>
  <unit name="rook" type="crossbowman" owner="company" at="point(10, 27)"><with property="title" value="Rook"/></unit>

  <unit_type name="wagon" max_life="260" speed="2.5"><behave as="wading"/></unit_type>
  <unit name="old_bess" type="wagon" owner="traders" at="point(8, 30)"><with property="title" value="Old Bess"/></unit>
  <unit name="plodder" type="wagon" owner="traders" at="point(6, 30)"><with property="title" value="Plodder"/></unit>
  <unit name="last_hope" type="wagon" owner="traders" at="point(5, 30)">
    <with property="title" value="Last Hope"/>
  </unit>

  <unit_type name="villager" max_life="70" speed="3"/>
  <unit_type name="marker" speed="0" doc="Something to walk up to: a wheel, a well, a bell."/>

  <unit_type name="jackal" max_life="35" speed="5" damage="4"><behave as="raider"/></unit_type>
  <unit_type name="cutthroat" max_life="70" speed="3.5" damage="7">
    <behave as="raider"/><behave as="coward(flight: 6)"/>
  </unit_type>
  <unit_type name="slinger" max_life="45" speed="3.5" damage="6" range="7" cooldown="1.5s">
    <behave as="raider"/>
  </unit_type>
  <unit_type name="prowler" max_life="55" speed="3.5" damage="6" doc="Comes in waves, by night."/>
  <unit_type name="toll_man" max_life="130" speed="3" damage="10" range="2"/>
  <unit_type name="duellist" max_life="260" speed="4" damage="9" range="6"/>
  <unit_type name="warlord" max_life="1100" speed="4" damage="20" range="2" cooldown="1.5s">
    <behave as="raider"/>
  </unit_type>

  <behavior name="raider" doc="Goes for the nearest wagon or villager, until a soldier gets its attention.">
    <trigger name="plunder">
      <events><behavior_starts/><unit_idle unit="self"/></events>
      <locals><variable name="prize" type="unit" value="nearest_unit(self, units_of(traders))"/></locals>
      <conditions><check that="prize.alive"/></conditions>
      <actions><order><attack target="prize"/></order></actions>
    </trigger>
    <trigger name="turn_round" cooldown="5s">
      <events><unit_damaged unit="self" source="soldiers"/></events>
      <actions><order mode="insert" priority="1" name="grudge"><attack target="event.source"/></order></actions>
    </trigger>
  </behavior>

  <preset name="difficulty"><option name="easy"/><option name="normal"/><option name="hard"/></preset>
  <variable name="level" type="difficulty" value="normal" doc="The host sets it from its menu."/>
  <constant name="numbers" type="real[difficulty]" value="[easy: 0.6, normal: 1, hard: 1.5]"/>

  <action name="ambush" doc="The size is for the normal difficulty.">
    <param name="kind" type="unit_type"/>
    <param name="size" type="int"/>
    <param name="from" type="region"/>
    <actions>
      <create_unit type="kind" owner="bandits" at="random_point(from)" count="ceil(size * numbers[level])"/>
    </actions>
  </action>

  <property name="kills" type="int"/>
  <trigger name="count_kills">
    <events><unit_dies source="soldiers"/></events>
    <actions><increase variable="event.source.kills"/></actions>
  </trigger>
  <trigger name="veteran" doc="Every tenth kill makes a soldier stronger.">
    <events><unit_dies source="soldiers"/></events>
    <conditions><check that="event.source.kills % 10 == 0"/></conditions>
    <actions>
      <increase variable="event.source.damage" by="2"/>
      <message text="{event.source.title} has grown stronger." to="company"/>
    </actions>
  </trigger>
  <trigger name="bind_wounds" overlap="restart" doc="After a fight, unless another begins at once.">
    <events><becomes_true that="count(enemies(company)) == 0"/></events>
    <actions>
      <wait_until that="count(enemies(company)) gt 0" timeout="3s">
        <on_timeout><heal unit="units_of(soldiers)" amount="80"/></on_timeout>
      </wait_until>
    </actions>
  </trigger>
</library>
