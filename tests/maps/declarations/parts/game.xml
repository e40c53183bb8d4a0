<!-- A game's vocabulary, with one entry of most kinds. -->
<vocabulary format="1" name="game">
  <preset name="spell"><option name="fireball" id="133"/><option name="cleave" id="845"/></preset>
  <id_type name="item"/>
  <record name="loot"><field name="what" type="item"/><field name="pieces" type="int"/></record>
  <constant name="top_level" type="int" value="60"/>
  <property name="mana" of="unit" type="int" value="30"/>
  <tag name="undead"/>
  <unit_type name="ghoul" max_life="55" tags="undead"/>
  <event name="spell_hit"><param name="unit" type="unit"/><param name="spell" type="spell"/></event>
  <event name="item_used"><param name="item" type="item"/></event>
  <order name="cast"><param name="spell" type="spell"/><param name="target" type="unit" value="none"/></order>
  <function name="threat" type="int" value="7"><param name="of" type="unit"/></function>
  <function name="sqrt" type="real" value="-1"><param name="x" type="real"/></function>
</vocabulary>
