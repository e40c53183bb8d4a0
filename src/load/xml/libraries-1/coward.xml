<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="coward">
  <behavior name="coward" doc="Runs from a blow that leaves it badly hurt. It runs once, until it has been healed.">
    <param name="below" type="real" value="25" doc="The percentage of life under which it runs."/>
    <param name="flight" type="real" value="10" doc="How far it runs. With its back to a wall, it stays."/>
    <param name="cower" type="duration" value="3s" doc="How long it waits there before it takes up its orders again."/>

    <phase name="brave">
      <trigger name="panic">
        <events><unit_damaged unit="self"/></events>
        <conditions><check that="self.alive and self.life_percent lt below and event.source != none"/></conditions>
        <actions>
          <order mode="insert" name="flee">
            <move to="offset(self, flight, angle(event.source, self))"/>
            <hold for="cower"/>
          </order>
          <go phase="shaken"/>
        </actions>
      </trigger>
    </phase>

    <phase name="shaken">
      <trigger name="take_heart">
        <events><becomes_true that="self.life_percent ge below"/></events>
        <actions>
          <order mode="insert" name="flee"/>
          <go phase="brave"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
