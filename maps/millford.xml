<?xml version="1.0" encoding="UTF-8"?>
<!--
  Millford, a tower defence. Ten waves of vermin come down the lane, and each one that gets into the mill costs sacks
  of flour. The millers and the abbey build towers; the abbey is a computer player.

  Watch:  map-run millford.xml
  Play:   add the option "play" (see the manual of map-run), press a difficulty, walk the mason to a plot and build:
            /press play_normal    /move mason 13,15    /press build_archers
-->
<map format="1" name="millford">
  <include library="wave_spawner"/>

  <!-- The rules, as tables. -->

  <preset name="difficulty"><option name="easy"/><option name="normal"/><option name="hard"/></preset>
  <constant name="first_sacks" type="int[difficulty]" value="[easy: 30, normal: 20, hard: 10]"/>
  <constant name="first_gold" type="int[difficulty]" value="[easy: 150, normal: 100, hard: 100]"/>
  <constant name="toughness" type="real[difficulty]" value="[easy: 0.75, normal: 1, hard: 1.1]"
            doc="What the vermin's life is multiplied by."/>

  <constant name="waves" type="wave_of[]" file="millford_waves.csv"/>

  <preset name="design"><option name="archers"/><option name="catapult"/><option name="icehouse"/></preset>
  <record name="blueprint"><field name="kind" type="unit_type"/><field name="price" type="int"/></record>
  <constant name="blueprints" type="blueprint[design]" value="[
    archers:  blueprint(archer_tower, 50),
    catapult: blueprint(catapult_tower, 90),
    icehouse: blueprint(ice_tower, 60)]"/>
  <constant name="top_rank" type="int" value="3"/>
  <function name="upgrade_price" type="int" value="60 * building.rank"><param name="building" type="unit"/></function>

  <!-- Players and units. -->

  <player name="millers" team="1" doc="The human. A steward plays for them if they choose no difficulty."/>
  <player name="abbey" team="1"><behave as="steward(taste: [icehouse, catapult, archers])"/></player>
  <player name="wilds" team="2"/>
  <constant name="defenders" type="player_set" value="[millers, abbey]"/>
  <property name="gold" of="player" type="int"/>

  <tag name="vermin"/>
  <property name="bounty" type="int" doc="Gold for the owner of the tower that kills it."/>
  <property name="appetite" type="int" value="1" doc="How many sacks it spoils in the mill."/>
  <unit_types file="millford_monsters.csv"/>

  <tag name="tower"/>
  <property name="rank" type="int" value="1" doc="A tower's damage grows by half with each rank."/>
  <unit_type name="archer_tower" speed="0" damage="10" range="7" cooldown="0.6s" tags="tower">
    <behave as="turret"/>
  </unit_type>
  <unit_type name="catapult_tower" speed="0" damage="30" range="8" cooldown="2s" tags="tower"
             doc="Also hurts what stands near its target.">
    <behave as="turret"/>
  </unit_type>
  <unit_type name="ice_tower" speed="0" damage="4" range="6" cooldown="0.5s" tags="tower" doc="Slows its target.">
    <behave as="turret"/>
  </unit_type>

  <unit_type name="plot" speed="0" doc="A place for one tower."/>
  <unit_type name="builder" speed="8"/>
  <unit_type name="hole" speed="0"/>
  <unit name="mason" type="builder" owner="millers" at="point(20, 12)" doc="The millers build nearest to him."/>
  <unit name="burrow" type="hole" owner="wilds" at="point(1, 20)"/>

  <!-- The ground. -->

  <terrain width="40" height="24">
    <circle x="4" y="10" radius="2.5"/>
    <rect x="34" y="14" width="5" height="9"/>
  </terrain>
  <path name="lane">
    <point x="10" y="20"/><point x="10" y="6"/><point x="20" y="6"/><point x="20" y="18"/>
    <point x="30" y="18"/><point x="30" y="4"/><point x="38" y="4"/>
  </path>
  <path name="plots" doc="The best come first: a steward builds in this order.">
    <point x="15" y="10"/><point x="25" y="14"/><point x="13" y="15"/><point x="25" y="9"/>
    <point x="17" y="14"/><point x="33" y="8"/><point x="15" y="3"/><point x="25" y="21"/>
    <point x="7" y="16"/><point x="27" y="4"/>
  </path>
  <region name="mill"><circle x="38" y="4" radius="1.5"/></region>

  <!-- Starting, and starting again. -->

  <variable name="level" type="difficulty" value="normal"/>
  <variable name="sacks" type="int" doc="The lives."/>

  <button name="play_easy"/>
  <button name="play_normal"/>
  <button name="play_hard"/>
  <button name="build_archers"/>
  <button name="build_catapult"/>
  <button name="build_icehouse"/>
  <button name="upgrade"/>
  <button name="next_wave"/>
  <button name="start_again"/>
  <constant name="level_buttons" type="button[difficulty]" value="[play_easy, play_normal, play_hard]"/>
  <constant name="build_buttons" type="button[design]" value="[build_archers, build_catapult, build_icehouse]"/>
  <objective name="keep_the_flour"/>

  <trigger name="choose_difficulty" overlap="restart" doc="Without an answer, the computer plays both sides.">
    <events><map_starts/><button_pressed button="start_again"/></events>
    <actions>
      <call action="clear_the_field"/>
      <for_each name="choice" in="options(difficulty)">
        <show_button button="level_buttons[choice]" text="Play: {choice}" to="millers"/>
      </for_each>
      <wait_for_event name="press" timeout="15s">
        <button_pressed button="level_buttons"/>
        <on_timeout>
          <message text="The miller is asleep, so his steward takes charge." to="millers"/>
          <attach player="millers" as="steward(taste: [archers, archers, catapult])"/>
        </on_timeout>
      </wait_for_event>
      <for_each name="choice" in="options(difficulty)">
        <if that="press.button == level_buttons[choice]"><set variable="level" to="choice"/></if>
        <hide_button button="level_buttons[choice]" to="millers"/>
      </for_each>
      <call action="begin"/>
    </actions>
  </trigger>

  <action name="clear_the_field">
    <actions>
      <detach unit="burrow" behavior="wave_spawner"/>
      <detach player="millers" behavior="steward"/>
      <remove_unit unit="all_units() where it in vermin or it in tower or it in plot"/>
      <for_each name="side" in="defenders"><clear variable="side.gold"/></for_each>
    </actions>
  </action>

  <action name="begin">
    <actions>
      <set variable="sacks" to="first_sacks[level]"/>
      <for_each name="place" in="plots"><create_unit type="plot" owner="millers" at="place"/></for_each>
      <for_each name="side" in="defenders"><set variable="side.gold" to="first_gold[level]"/></for_each>
      <attach unit="burrow" as="wave_spawner(waves, lane, rest: 8s, gap: 0.7s, fights: false)"/>

      <add_objective objective="keep_the_flour" text="Save some of the {sacks} sacks from {count(waves)} waves"
                     to="millers"/>
      <for_each name="plan" in="options(design)">
        <show_button button="build_buttons[plan]" text="Build {plan} ({blueprints[plan].price} gold)" to="millers"/>
      </for_each>
      <show_button button="upgrade" text="Upgrade the nearest tower" to="millers"/>
      <show_button button="next_wave" text="Call the next wave early" to="millers"/>
      <show_button button="start_again" text="Start again" to="millers"/>
    </actions>
  </action>

  <!-- Building. The human and the computer go through the same two actions. -->

  <action name="build">
    <param name="side" type="player"/>
    <param name="plan" type="design"/>
    <param name="site" type="unit"/>
    <actions>
      <if that="not site.alive"><message text="There is no free plot." to="side"/></if>
      <else_if that="side.gold lt blueprints[plan].price">
        <message text="That costs {blueprints[plan].price} gold, and you have {side.gold}." to="side"/>
      </else_if>
      <else>
        <increase variable="side.gold" by="-blueprints[plan].price"/>
        <remove_unit unit="site"/>
        <create_unit type="blueprints[plan].kind" owner="side" at="site"/>
        <message text="The {side} built {plan} at {site.position}." to="millers"/>
      </else>
    </actions>
  </action>

  <action name="improve">
    <param name="side" type="player"/>
    <param name="building" type="unit"/>
    <actions>
      <if that="not building.alive"><message text="You have no tower to upgrade." to="side"/></if>
      <else_if that="side.gold lt upgrade_price(building)">
        <message text="That costs {upgrade_price(building)} gold, and you have {side.gold}." to="side"/>
      </else_if>
      <else>
        <increase variable="side.gold" by="-upgrade_price(building)"/>
        <increase variable="building.rank"/>
        <set variable="building.damage" to="building.damage * 1.5"/>
        <message text="The tower at {building.position} is now of rank {building.rank}." to="millers"/>
      </else>
    </actions>
  </action>

  <function name="improvable" type="group" value="units_of(tower) where it.owner == side and it.rank lt top_rank">
    <param name="side" type="player"/>
  </function>

  <trigger name="build_pressed">
    <events><button_pressed button="build_buttons"/></events>
    <locals>
      <variable name="plan" type="design" value="first(options(design) where build_buttons[it] == event.button)"/>
    </locals>
    <actions><call action="build(event.player, plan, nearest_unit(mason, units_of(plot)))"/></actions>
  </trigger>

  <trigger name="upgrade_pressed">
    <events><button_pressed button="upgrade"/></events>
    <actions><call action="improve(event.player, nearest_unit(mason, improvable(event.player)))"/></actions>
  </trigger>

  <trigger name="next_wave_pressed" doc="Boldness pays.">
    <events><button_pressed button="next_wave"/></events>
    <conditions><check that="in_phase(burrow, wave_spawner.resting)"/></conditions>
    <actions>
      <increase variable="event.player.gold" by="10"/>
      <raise event="hurry_wave(burrow)"/>
    </actions>
  </trigger>

  <behavior name="steward" of="player"
            doc="A computer player. It saves for its next tower, and upgrades when the plots have run out.">
    <param name="taste" type="design[]" doc="What it builds, round and round."/>
    <variable name="built" type="int"/>
    <function name="wish" type="design" value="taste[built % count(taste)]"/>
    <function name="affordable" type="group" value="improvable(self) where upgrade_price(it) le self.gold"/>

    <trigger name="spend">
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <wait_until that="count(units_of(plot)) gt 0 and self.gold ge blueprints[wish()].price
                            or count(units_of(plot)) == 0 and count(affordable()) gt 0"/>
          <if that="count(units_of(plot)) gt 0">
            <call action="build(self, wish(), first(units_of(plot)))"/>
            <increase variable="built"/>
          </if>
          <else><call action="improve(self, lowest(affordable(), upgrade_price(it)))"/></else>
          <wait for="random(1s, 2s)"/>
        </while>
      </actions>
    </trigger>
  </behavior>

  <!-- Towers and vermin. -->

  <behavior name="turret" doc="Shoots at whatever has been in range the longest.">
    <variable name="in_range" type="group"/>

    <trigger name="comes">
      <events><unit_approaches unit="vermin" range="self.range"/></events>
      <actions><append variable="in_range" value="event.unit"/></actions>
    </trigger>
    <trigger name="goes">
      <events><unit_departs unit="vermin" range="self.range"/></events>
      <actions><discard variable="in_range" value="event.unit"/></actions>
    </trigger>
    <trigger name="aim">
      <events><value_changes of="first(in_range)"/></events>
      <actions>
        <if that="event.new.alive"><order><attack target="event.new"/></order></if>
        <else><order/></else>
      </actions>
    </trigger>
  </behavior>

  <behavior name="feels_cold">
    <trigger name="chill" doc="Each hit starts the two seconds again.">
      <events><unit_damaged unit="self" source="ice_tower"/></events>
      <actions><modify field="speed" times="0.6" for="2s" name="cold"/></actions>
    </trigger>
  </behavior>

  <trigger name="splash">
    <events><unit_attacked source="catapult_tower"/></events>
    <actions>
      <damage unit="units_near(event.unit, 2.5) where it in vermin and it != event.unit"
              amount="event.source.damage / 2" source="event.source"/>
    </actions>
  </trigger>

  <trigger name="toughen">
    <events><unit_created unit="vermin"/></events>
    <actions>
      <set variable="event.unit.max_life" to="event.unit.max_life * toughness[level]"/>
      <set variable="event.unit.life_percent" to="100"/>
    </actions>
  </trigger>

  <trigger name="brood_bursts" doc="The young run straight for the mill.">
    <events><unit_dies unit="brood"/></events>
    <locals><variable name="young" type="group"/></locals>
    <actions>
      <create_unit type="rat" owner="wilds" at="random_point(circle(event.unit, 1))" count="3" into="young"/>
      <order unit="young"><move to="center(mill)"/></order>
    </actions>
  </trigger>

  <trigger name="pay_bounty">
    <events><unit_dies unit="vermin" source="tower"/></events>
    <actions><increase variable="event.source.owner.gold" by="event.unit.bounty"/></actions>
  </trigger>

  <!-- The waves, and the end. -->

  <trigger name="announce_wave">
    <events><raised event="wave_starts"/></events>
    <locals><variable name="wave" type="wave_of" value="waves[event.number - 1]"/></locals>
    <actions>
      <message text="Wave {event.number} of {count(waves)}: {wave.size} x {wave.kind}" to="millers"/>
    </actions>
  </trigger>

  <trigger name="sell_flour" doc="Each wave that is beaten off is a market day.">
    <events><raised event="wave_cleared"/></events>
    <conditions><check that="event.number lt count(waves)"/></conditions>
    <actions>
      <for_each name="side" in="defenders"><increase variable="side.gold" by="20 + 5 * event.number"/></for_each>
      <message text="Market day: {millers.gold} gold, {sacks} sacks." to="millers"/>
    </actions>
  </trigger>

  <trigger name="leak">
    <events><unit_enters unit="vermin" region="mill"/></events>
    <actions>
      <remove_unit unit="event.unit"/>
      <set variable="sacks" to="max(0, sacks - event.unit.appetite)"/>
      <message text="A {event.unit.type} is in the mill! {sacks} sacks are left." to="millers"/>
      <if that="sacks == 0">
        <fail_objective objective="keep_the_flour"/>
        <log text="Defeat in wave {burrow.wave_spawner.number}"/>
        <end_game winner="wilds"/>
      </if>
    </actions>
  </trigger>

  <trigger name="victory">
    <events><raised event="waves_done"/></events>
    <conditions><check that="sacks gt 0"/></conditions>
    <actions>
      <wait_until that="count(units_of(vermin)) == 0"/>
      <complete_objective objective="keep_the_flour"/>
      <log text="Victory on {level}, with {sacks} sacks"/>
      <end_game winner="millers"/>
    </actions>
  </trigger>
</map>
