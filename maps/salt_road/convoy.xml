<?xml version="1.0" encoding="UTF-8"?>
<!-- The two convoys: the salt wagons, and the villagers who join them. -->
<library format="1">
  <include library="escort"/>

  <function name="wagons" type="group" value="units_of(wagon)"/>
  <function name="wagons_in" type="bool" value="count(wagons()) gt 0 and count(wagons() where not (it in place)) == 0">
    <param name="place" type="region"/>
  </function>
  <variable name="refugees" type="group"/>

  <action name="drive" doc="Sends the wagons down a road, a second apart, with the refugees behind them.">
    <param name="road" type="point[]"/>
    <locals><variable name="lag" type="duration"/></locals>
    <actions>
      <for_each name="cart" in="wagons()">
        <attach unit="cart" as="escort(road, guards: soldiers, within: 16, delay: lag)"/>
        <increase variable="lag" by="1s"/>
      </for_each>
      <attach unit="refugees" as="escort(road, guards: soldiers, within: 20, fright: 1s, delay: lag)"/>
    </actions>
  </action>

  <trigger name="left_behind" cooldown="30s">
    <events>
      <becomes_true that="count(wagons() where has_behavior(it, escort) and in_phase(it, escort.waiting)) gt 0"/>
    </events>
    <actions><call action="tell('Carter', 'Not one step without an escort!')"/></actions>
  </trigger>
  <trigger name="wagon_attacked" cooldown="25s">
    <events><unit_attacked unit="wagon" source="bandits"/></events>
    <actions><call action="tell('Carter', 'They are at the wagons!')"/></actions>
  </trigger>
  <trigger name="wagon_failing" cooldown="20s">
    <events><unit_damaged unit="wagon"/></events>
    <conditions><check that="event.unit.alive and event.unit.life_percent lt 30"/></conditions>
    <actions><message text="{event.unit.title} won't take much more." to="company"/></actions>
  </trigger>
  <trigger name="wagon_lost">
    <events><unit_dies unit="wagon"/></events>
    <actions><message text="{event.unit.title} is wrecked. Wagons left: {count(wagons())}." to="company"/></actions>
  </trigger>
  <trigger name="refugee_attacked" cooldown="25s">
    <events><unit_attacked unit="refugees"/></events>
    <actions><call action="tell('Villager', 'Help us!')"/></actions>
  </trigger>
  <trigger name="refugees_lost">
    <events><unit_dies unit="refugees"/></events>
    <conditions><check that="count(refugees) == 0 and status(shelter_villagers) == active"/></conditions>
    <actions><fail_objective objective="shelter_villagers"/></actions>
  </trigger>
</library>
