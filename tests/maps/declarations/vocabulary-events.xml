<!-- A game's event can be raised by a map, and is heard as an element or through raised. -->
<map format="1" name="vocabulary_events">
  <include file="../world.xml"/>
  <use vocabulary="parts/game.xml"/>
  <trigger name="burned">
    <events><spell_hit unit="red" spell="fireball"/></events>
    <actions><log text="{event.unit} burns"/></actions>
  </trigger>
  <trigger name="hit">
    <events><raised event="spell_hit"/></events>
    <actions><log text="{event.spell} hits {event.unit}"/></actions>
  </trigger>
  <trigger name="potion">
    <events><item_used item="118"/></events>
    <actions><log text="used {event.item}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="spell_hit(ann, fireball)"/>
      <raise event="spell_hit(bob, cleave)"/>
      <raise event="item_used(117)"/>
      <raise event="item_used(118)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann burns
0.000 fireball hits ann
0.000 cleave hits bob
0.000 used 118
-->
