<?xml version="1.0" encoding="UTF-8"?>
<!--
  The boss.
    hammering  Down to 65% of his life, he hits whom he hates most, and tolls the bell.
    casting    At the anvil he can't be hurt. Two rounds of bronzelings come out of the furnaces, and must die.
    pouring    He fights faster, and pours bronze under the heroes' feet. Step out of it.
  Three minutes after the pull he rings the last bell, which nobody survives for long.
-->
<library format="1">
  <unit_type name="founder" max_life="2400" speed="3" damage="16" range="2" cooldown="1.5s"/>
  <unit_type name="bronzeling" max_life="90" speed="4" damage="4">
    <behave as="hunter"/>
  </unit_type>
  <unit_type name="molten_bronze" speed="0" damage="12" range="2.5" doc="A pool; its range is its radius.">
    <behave as="scalding"/>
  </unit_type>
  <unit name="bellfounder" type="founder" owner="foundrymen" at="anvil"><behave as="boss"/></unit>

  <event name="fight_begins"/>
  <event name="fight_ends" doc="He has died, or given up."/>

  <behavior name="boss">
    <param name="patience" type="duration" value="3min" doc="The time from the pull to the last bell."/>
    <variable name="victim" type="unit"/>
    <variable name="adds" type="group"/>
    <timer name="enrage"/>

    <action name="pick_victim" doc="The game keeps the threat list. While that is empty, the nearest hero will do.">
      <actions>
        <set variable="victim" to="top_threat(self)"/>
        <if that="not victim.alive"><set variable="victim" to="nearest_unit(self, units_of(heroes))"/></if>
        <order mode="insert" priority="0" name="melee" lasts="phase"><attack target="victim"/></order>
      </actions>
    </action>
    <action name="tidy_up">
      <actions>
        <stop_timer timer="enrage"/>
        <remove_unit unit="adds"/>
        <remove_unit unit="units_of(molten_bronze)"/>
        <raise event="fight_ends()"/>
      </actions>
    </action>

    <phase name="waiting">
      <trigger name="pull">
        <events><unit_approaches unit="heroes" range="10"/><unit_damaged unit="self"/></events>
        <conditions><check that="self.alive"/></conditions>
        <actions>
          <yell text="Who walks in on my casting?"/>
          <start_timer timer="enrage" for="patience"/>
          <raise event="fight_begins()"/>
          <go phase="hammering"/>
        </actions>
      </trigger>
      <trigger name="brace" doc="No blow, however big, can carry him past the second phase.">
        <events><phase_starts/></events>
        <actions><set variable="self.min_life" to="self.max_life * 0.65"/></actions>
      </trigger>
    </phase>

    <phase name="hammering">
      <trigger name="toll_the_bell">
        <events><every period="random(14s, 20s)"/></events>
        <actions><order mode="insert" priority="1" name="spell"><cast spell="toll"/></order></actions>
      </trigger>
      <trigger name="first_crack">
        <events><becomes_true that="self.life le self.min_life"/></events>
        <actions><go phase="casting"/></actions>
      </trigger>
    </phase>

    <phase name="casting">
      <trigger name="cast_the_adds">
        <events><phase_starts/></events>
        <actions>
          <yell text="Rise, my castings!"/>
          <order><move to="anvil"/></order>
          <repeat times="2">
            <wait for="3s"/>
            <for_each name="furnace" in="furnaces">
              <create_unit type="bronzeling" owner="self.owner" at="furnace" count="2" into="adds"/>
            </for_each>
            <wait_until that="count(adds) == 0"/>
          </repeat>
          <go phase="pouring"/>
        </actions>
      </trigger>
    </phase>

    <phase name="pouring">
      <trigger name="lose_temper">
        <events><phase_starts/></events>
        <actions>
          <yell text="Then you shall be the bell!"/>
          <clear_threat/>
          <set variable="self.min_life" to="0"/>
          <modify field="cooldown" times="0.75" lasts="phase"/>
          <order mode="insert" priority="1" name="spell"><cast spell="frenzy"/></order>
        </actions>
      </trigger>
      <trigger name="pour">
        <events><every period="random(6s, 10s)" first="4s"/></events>
        <locals><variable name="unlucky" type="unit" value="pick(units_of(heroes))"/></locals>
        <actions>
          <order mode="insert" priority="1" name="spell" wait="true">
            <cast spell="pour_bronze" target="unlucky"/>
            <on_failure><return/></on_failure>
            <on_cancel><return/></on_cancel>
          </order>
          <create_unit type="molten_bronze" owner="furniture" at="unlucky"/>
        </actions>
      </trigger>
    </phase>

    <phase name="evading">
      <trigger name="walk_back">
        <events><phase_starts/></events>
        <actions>
          <yell text="Back to work."/>
          <call action="tidy_up"/>
          <clear_threat/>
          <set variable="self.min_life" to="self.life"/>
          <order wait="true"><move to="anvil"/><on_failure><teleport to="anvil"/></on_failure></order>
          <heal amount="self.max_life"/>
          <reset/>
        </actions>
      </trigger>
    </phase>

    <trigger name="choose_victim" phases="hammering pouring">
      <events>
        <after delay="0.5s"/>
        <top_threat_changes unit="self"/>
        <unit_dies unit="victim"/>
      </events>
      <actions><call action="pick_victim"/></actions>
    </trigger>
    <trigger name="swing" phases="hammering pouring">
      <events><every period="random(7s, 11s)"/></events>
      <actions><order mode="insert" priority="1" name="spell"><cast spell="hammer_blow" target="victim"/></order></actions>
    </trigger>
    <trigger name="reel" phases="hammering pouring" cooldown="20s" doc="A well-timed interrupt buys three seconds.">
      <events><spell_interrupted unit="self"/></events>
      <actions><order mode="insert" name="stun"><hold for="3s"/></order></actions>
    </trigger>
    <trigger name="give_up" phases="hammering casting pouring">
      <events>
        <unit_leaves unit="self" region="hall" cause="walked or teleported"/>
        <becomes_true that="count(units_in(hall) where it in heroes) == 0"/>
      </events>
      <actions><go phase="evading"/></actions>
    </trigger>

    <trigger name="ring_the_last_bell">
      <events><timer_expires timer="enrage"/></events>
      <actions>
        <yell text="The last bell!"/>
        <modify field="damage" times="20" lasts="behavior"/>
        <order mode="insert" priority="1" name="spell"><cast spell="last_bell"/></order>
      </actions>
    </trigger>
    <trigger name="gloat" cooldown="10s">
      <events><unit_dies unit="heroes" source="self"/></events>
      <actions><yell text="{pick(['Slag.', 'Into the crucible.', 'A poor alloy.'])}"/></actions>
    </trigger>
    <trigger name="die">
      <events><unit_dies unit="self"/></events>
      <actions>
        <yell text="It would have... rung so true..."/>
        <call action="tidy_up"/>
      </actions>
    </trigger>
  </behavior>

  <behavior name="hunter" doc="Goes for one hero after another.">
    <trigger name="hunt">
      <events><behavior_starts/><unit_idle unit="self"/></events>
      <locals><variable name="prey" type="unit" value="pick(units_of(heroes))"/></locals>
      <conditions><check that="prey.alive"/></conditions>
      <actions><order><attack target="prey"/></order></actions>
    </trigger>
  </behavior>

  <behavior name="scalding" doc="Burns each hero once a second for as long as the hero stays, and cools in the end.">
    <trigger name="burn">
      <events><unit_approaches unit="heroes" range="self.range"/></events>
      <actions>
        <while that="event.unit.alive and distance(self, event.unit) le self.range">
          <damage unit="event.unit" amount="self.damage" source="self"/>
          <wait for="1s"/>
        </while>
      </actions>
    </trigger>
    <trigger name="cool">
      <events><after delay="20s"/></events>
      <actions><remove_unit/></actions>
    </trigger>
  </behavior>
</library>
