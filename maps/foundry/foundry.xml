<?xml version="1.0" encoding="UTF-8"?>
<!--
  The Bell Foundry, a dungeon for four. The foreman has the key to the casting hall, where the Bellfounder waits.
  The party has three attempts.

  The spells, threat, doors and items are those of the game in game.xml. The sandbox only prints them, so there the
  fight is decided by blows, adds and molten bronze.

  The party plays itself until you press take_command.
-->
<map format="1" name="foundry">
  <use vocabulary="game.xml"/>
  <include library="pack"/>
  <include library="patroller"/>
  <include library="coward"/>
  <include library="kiter"/>
  <include file="bellfounder.xml"/>
  <include file="party.xml"/>

  <player name="party"/>
  <player name="foundrymen"/>

  <terrain width="60" height="30" cell="3">
    <row>####################</row>
    <row>#....#.....#.......#</row>
    <row>#....#.....#.......#</row>
    <row>#....#.....#.......#</row>
    <row>#..................#</row>
    <row>#..................#</row>
    <row>#....#.....#.......#</row>
    <row>#....#.....#.......#</row>
    <row>#....#.....#.......#</row>
    <row>####################</row>
  </terrain>
  <region name="entrance"><circle x="6" y="15" radius="2"/></region>
  <region name="hall_door"><rect x="33" y="12" width="3" height="6"/></region>
  <region name="hall" doc="The Bellfounder gives up if he is drawn out of it.">
    <rect x="36" y="3" width="21" height="24"/>
  </region>
  <point name="threshold" x="39" y="15"/>
  <point name="anvil" x="51" y="15"/>
  <path name="furnaces" doc="Where the adds come out."><point x="54" y="6"/><point x="54" y="24"/></path>
  <path name="watch_round"><point x="20" y="6"/><point x="20" y="24"/></path>

  <!-- The workshop. -->

  <tag name="workers"/>
  <unit_type name="stoker" max_life="120" speed="3" damage="5" tags="workers">
    <behave as="guard(sight: 5, leash: 25)"/>
    <behave as="pack(earshot: 8, kin: workers)"/>
    <behave as="coward(flight: 4)"/>
  </unit_type>
  <unit_type name="watchman" max_life="150" speed="2" damage="6" tags="workers">
    <behave as="patroller(watch_round)"/><behave as="guard(sight: 6, leash: 25)"/>
  </unit_type>
  <unit_type name="overseer" max_life="400" speed="3.5" damage="9" range="6"><behave as="kiter(sight: 6)"/></unit_type>

  <unit name="first_stoker" type="stoker" owner="foundrymen" at="point(24, 12)"/>
  <unit name="second_stoker" type="stoker" owner="foundrymen" at="point(25, 18)"/>
  <unit name="night_watch" type="watchman" owner="foundrymen" at="point(20, 6)"/>
  <unit name="foreman" type="overseer" owner="foundrymen" at="point(31, 22)"/>

  <objective name="find_the_key"/>
  <objective name="silence_the_bell"/>

  <trigger name="opening">
    <events><map_starts/></events>
    <actions>
      <call action="set_door(open: false)"/>
      <add_objective objective="find_the_key" text="Take the hall's key from the foreman" to="party"/>
    </actions>
  </trigger>

  <trigger name="key_found">
    <events><unit_dies unit="foreman"/></events>
    <actions>
      <complete_objective objective="find_the_key"/>
      <add_objective objective="silence_the_bell" text="Defeat the Bellfounder" to="party"/>
      <call action="set_door(open: true)"/>
    </actions>
  </trigger>

  <!-- The door. -->

  <variable name="door_open" type="bool"/>

  <action name="set_door">
    <param name="open" type="bool"/>
    <actions>
      <set variable="door_open" to="open"/>
      <swing_door door="hall_door" open="open"/>
      <if that="open"><clear_ground region="hall_door"/></if>
      <else><block_ground region="hall_door"/></else>
    </actions>
  </action>

  <trigger name="lock_in" doc="Nobody is left outside, or under the door.">
    <events><raised event="fight_begins"/></events>
    <actions>
      <teleport unit="units_of(heroes) where not (it in hall)" to="threshold"/>
      <call action="set_door(open: false)"/>
    </actions>
  </trigger>

  <trigger name="let_out">
    <events><raised event="fight_ends"/></events>
    <actions><call action="set_door(open: true)"/></actions>
  </trigger>

  <!-- Wipes. -->

  <variable name="attempts" type="int" value="3"/>

  <trigger name="wipe">
    <events><becomes_true that="count(units_of(heroes)) == 0"/></events>
    <actions>
      <increase variable="attempts" by="-1"/>
      <if that="attempts == 0">
        <log text="Defeat: the bell tolls for the party"/>
        <end_game winner="foundrymen"/>
      </if>
      <else>
        <message text="The party has fallen. Attempts left: {attempts}." to="party"/>
        <wait for="10s"/>
        <revive unit="roster" at="random_point(entrance)"/>
      </else>
    </actions>
  </trigger>

  <!-- Loot. -->

  <constant name="founders_hammer" type="item" value="70412"/>
  <constant name="bronze_circlet" type="item" value="70413"/>
  <constant name="unrung_bell" type="item" value="70499" doc="The rare one."/>
  <constant name="foundry_token" type="item" value="501" doc="Everyone gets one."/>
  <unit_type name="chest" speed="0"/>
  <player name="furniture" neutral="true"/>

  <trigger name="bellfounder_falls">
    <events><unit_dies unit="bellfounder"/></events>
    <actions>
      <complete_objective objective="silence_the_bell"/>
      <revive unit="roster" at="threshold"/>
      <create_unit type="chest" owner="furniture" at="anvil"/>
    </actions>
  </trigger>

  <trigger name="open_the_chest" once="true">
    <events><unit_approaches unit="heroes" near="chest" range="2"/></events>
    <locals><variable name="lucky" type="unit" value="pick(roster)"/></locals>
    <actions>
      <give_item unit="roster" item="foundry_token"/>
      <choose>
        <option weight="9"><give_item unit="lucky" item="founders_hammer"/></option>
        <option weight="9"><give_item unit="lucky" item="bronze_circlet"/></option>
        <option weight="2"><give_item unit="lucky" item="unrung_bell"/></option>
      </choose>
      <log text="Victory, with {attempts} attempts left"/>
      <end_game winner="party"/>
    </actions>
  </trigger>
</map>
