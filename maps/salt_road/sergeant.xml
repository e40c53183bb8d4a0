<?xml version="1.0" encoding="UTF-8"?>
<!-- The computer player that leads the company while no human does. -->
<library format="1">
  <behavior name="sergeant" of="player" doc="Foes first, then the captain's errand, and else stay by the wagons.">
    <trigger name="give_orders" overlap="restart">
      <events>
        <behavior_starts/>
        <value_changes of="enemies(self)"/>
        <value_changes of="wagons()"/>
        <value_changes of="errand"/>
      </events>
      <actions>
        <wait for="0.3s"/>
        <for_each name="soldier" in="units_of(soldiers)">
          <if that="count(enemies(self)) gt 0">
            <order unit="soldier"><attack target="nearest_unit(soldier, enemies(self))"/></order>
          </if>
          <else_if that="soldier == hale and errand.alive">
            <order unit="soldier"><follow target="errand"/></order>
          </else_if>
          <else><order unit="soldier"><follow target="first(wagons())"/></order></else>
        </for_each>
      </actions>
    </trigger>
    <trigger name="haggle" doc="He pays the toll if he can.">
      <events><raised event="toll_demanded"/></events>
      <actions>
        <wait for="3s"/>
        <raise event="button_pressed(self, if(purse ge toll, pay_toll, refuse_toll))"/>
      </actions>
    </trigger>
  </behavior>

  <button name="take_command"/>
  <button name="hand_over"/>

  <trigger name="sergeant_commands">
    <events><map_starts/><button_pressed button="hand_over"/></events>
    <actions>
      <attach player="company" as="sergeant"/>
      <hide_button button="hand_over" to="company"/>
      <show_button button="take_command" text="Take command" to="company"/>
    </actions>
  </trigger>
  <trigger name="human_commands">
    <events><button_pressed button="take_command"/></events>
    <actions>
      <detach player="company" behavior="sergeant"/>
      <order unit="units_of(soldiers)"/>
      <hide_button button="take_command" to="company"/>
      <show_button button="hand_over" text="Let the sergeant lead" to="company"/>
    </actions>
  </trigger>
</library>
