<!-- A vocabulary's presets, records, constants, properties, tags and unit types are the map's. -->
<map format="1" name="vocabulary_declarations">
  <include file="../world.xml"/>
  <use vocabulary="parts/game.xml"/>
  <unit name="gnash" type="ghoul" owner="blue" at="gate"/>
  <variable name="drop" type="loot" value="loot(what: 1500, pieces: 2)"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{gnash.life} {gnash.mana} {gnash in undead} {top_level} {spell.cleave} {drop} {drop.what == item(3 * 500)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 55 30 true 60 cleave loot(what: 1500, pieces: 2) true
-->
