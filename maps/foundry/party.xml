<?xml version="1.0" encoding="UTF-8"?>
<!-- The four heroes, and the leader who plays them while no human does. -->
<library format="1">
  <tag name="heroes"/>
  <unit_type name="knight" max_life="320" speed="4" damage="8" range="1.5" tags="heroes"/>
  <unit_type name="ranger" max_life="140" speed="3.8" damage="16" range="7" tags="heroes"/>
  <unit_type name="mage" max_life="120" speed="3.8" damage="30" range="7" cooldown="2s" tags="heroes"/>
  <unit_type name="priest" max_life="130" speed="3.8" damage="3" range="8" tags="heroes">
    <behave as="healer"/>
  </unit_type>
  <unit name="brand" type="knight" owner="party" at="point(8, 15)"/>
  <unit name="wren" type="ranger" owner="party" at="point(6, 16)"/>
  <unit name="oda" type="mage" owner="party" at="point(6, 14)"/>
  <unit name="piers" type="priest" owner="party" at="point(5, 15)"/>
  <constant name="roster" type="unit[]" value="[brand, wren, oda, piers]" doc="Unlike a group, it keeps the dead."/>

  <behavior name="healer" doc="Mends whoever is worst off, for as long as anyone is hurt.">
    <function name="worst_off" type="unit" value="lowest(units_of(heroes), it.life_percent)"/>
    <trigger name="tend">
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <wait_until that="worst_off().life_percent lt 80"/>
          <order mode="insert" name="spell"><cast spell="mend" target="worst_off()"/></order>
          <heal unit="worst_off()" amount="40"/>
          <wait for="2s"/>
        </while>
      </actions>
    </trigger>
  </behavior>

  <behavior name="leader" of="player" doc="Plays the party: one foe at a time, adds first, and out of the bronze.">
    <function name="foes" type="group" value="units_of(foundrymen) where it.life gt it.min_life
                                              and (door_open or (it in hall) == (brand in hall))"/>

    <!-- A watch on foes() would read where each foe stands, and so be tested again at every step of any of them. -->
    <trigger name="give_orders" overlap="restart" doc="It thinks again whenever the foes or the heroes may have changed.">
      <events>
        <behavior_starts/>
        <value_changes of="count(units_of(foundrymen))"/>
        <value_changes of="bellfounder.life gt bellfounder.min_life"/>
        <value_changes of="door_open"/>
        <unit_enters unit="brand" region="hall"/>
        <unit_leaves unit="brand" region="hall"/>
        <value_changes of="count(units_of(heroes))"/>
      </events>
      <locals><variable name="focus" type="unit"/></locals>
      <actions>
        <wait for="1s"/>
        <set variable="focus" to="nearest_unit(brand, foes())"/>
        <if that="focus.alive"><order unit="units_of(heroes)"><attack target="focus"/></order></if>
        <else_if that="not bellfounder.alive"><order unit="units_of(heroes)"><move to="anvil"/></order></else_if>
      </actions>
    </trigger>
    <function name="safety" type="real"
              value="if(spot in hall, distance(spot, nearest_unit(spot, units_of(molten_bronze))), 0)">
      <param name="spot" type="point"/>
    </function>
    <trigger name="dodge" doc="Of six ways to step, it takes the one that ends farthest from any pool.">
      <events><unit_damaged unit="self" source="molten_bronze"/></events>
      <actions>
        <order unit="event.unit" mode="insert" name="dodge">
          <move to="offset(event.unit, 4, highest([0, 60, 120, 180, 240, 300], safety(offset(event.unit, 4, it))))"/>
        </order>
      </actions>
    </trigger>
    <trigger name="hold_the_boss" cooldown="8s">
      <events><unit_attacked unit="wren or oda or piers" source="bellfounder"/></events>
      <actions>
        <order unit="brand" mode="insert" name="spell"><cast spell="taunt" target="bellfounder"/></order>
      </actions>
    </trigger>
  </behavior>

  <button name="take_command"/>
  <button name="hand_over"/>

  <trigger name="leader_commands">
    <events><map_starts/><button_pressed button="hand_over"/></events>
    <actions>
      <attach player="party" as="leader"/>
      <hide_button button="hand_over" to="party"/>
      <show_button button="take_command" text="Take command" to="party"/>
    </actions>
  </trigger>
  <trigger name="human_commands">
    <events><button_pressed button="take_command"/></events>
    <actions>
      <detach player="party" behavior="leader"/>
      <order unit="units_of(heroes)"/>
      <hide_button button="take_command" to="party"/>
      <show_button button="hand_over" text="Let the party play itself" to="party"/>
    </actions>
  </trigger>
</library>
