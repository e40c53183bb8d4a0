<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="foundry.xml">
  <action name="pull_by_hand" doc="Clears the workshop, and stands the party before the boss with no orders.">
    <actions>
      <raise event="button_pressed(party, take_command)"/>
      <kill unit="units_of(foundrymen) where it != bellfounder"/>
      <teleport unit="brand" to="point(45, 15)"/>
      <expect that="in_phase(bellfounder, boss.hammering) and not door_open and wren in hall"/>
    </actions>
  </action>

  <test name="the party wins by itself, and everyone gets a token">
    <expect winner="party" within="9min"/>
    <expect called="give_item(item: foundry_token)" times="4"/>
    <expect called="give_item" times="5"/>
  </test>

  <test name="one huge blow skips no phase">
    <call action="pull_by_hand"/>
    <damage unit="bellfounder" amount="99999" source="oda"/>
    <expect that="in_phase(bellfounder, boss.casting) and bellfounder.life_percent == 65"/>
    <repeat times="2">
      <expect that="count(units_of(bronzeling)) == 4" within="4s"/>
      <kill unit="units_of(bronzeling)"/>
    </repeat>
    <expect ordered="cast(frenzy)" unit="bellfounder"/>
    <expect that="count(units_of(molten_bronze)) == 1" within="5s"/>
  </test>

  <test name="he follows the game's threat list">
    <call action="pull_by_hand"/>
    <expect that="bellfounder.boss.victim == brand" within="1s"/>
    <stub function="top_threat" value="piers"/>
    <raise event="top_threat_changes(bellfounder)"/>
    <expect ordered="attack(piers)" unit="bellfounder"/>
  </test>

  <test name="the last bell rings after three minutes">
    <call action="pull_by_hand"/>
    <pause_unit unit="bellfounder"/>
    <expect that="bellfounder.damage == 16" during="179s"/>
    <expect that="bellfounder.damage == 320" within="2s"/>
  </test>

  <test name="drawn out of his hall, he resets">
    <call action="pull_by_hand"/>
    <damage unit="bellfounder" amount="99999" source="oda"/>
    <expect that="count(units_of(bronzeling)) == 4" within="4s"/>
    <teleport unit="bellfounder" to="point(30, 15)"/>
    <teleport unit="roster" to="center(entrance)"/>
    <expect that="door_open and count(units_of(bronzeling)) == 0"/>
    <expect that="in_phase(bellfounder, boss.waiting)" within="10s"/>
    <expect that="bellfounder.position == anvil and bellfounder.life_percent == 100"/>
    <expect ordered="cast(last_bell)" times="0" during="4min"/>
  </test>

  <test name="the third wipe loses the game">
    <repeat times="2">
      <kill unit="roster"/>
      <expect that="count(units_in(entrance)) == 4" within="11s"/>
    </repeat>
    <kill unit="roster"/>
    <expect winner="foundrymen"/>
  </test>
</tests>
