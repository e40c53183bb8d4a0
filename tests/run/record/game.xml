<vocabulary format="1" name="game">
  <preset name="spell"><option name="fireball" id="133"/><option name="cleave" id="845"/></preset>
  <id_type name="item"/>
  <record name="prize"><field name="item" type="item"/><field name="spell" type="spell"/></record>
  <property name="score" of="player" type="int"/>
  <event name="loot">
    <param name="by" type="unit"/>
    <param name="prizes" type="prize[]"/>
    <param name="odds" type="real[spell]"/>
    <param name="near" type="region"/>
    <param name="note" type="text"/>
  </event>
  <function name="threat" type="int"><param name="of" type="unit"/></function>
</vocabulary>
