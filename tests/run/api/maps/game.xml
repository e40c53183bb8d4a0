<vocabulary format="1" name="game">
  <preset name="spell"><option name="fireball" id="133"/><option name="cleave" id="845"/></preset>
  <id_type name="item"/>
  <record name="prize"><field name="item" type="item"/><field name="amount" type="int"/></record>
  <constant name="potion" type="item" value="7"/>
  <tag name="bosses"/>
  <property name="mana" of="unit" type="real" value="10"/>
  <property name="score" of="player" type="int"/>
  <unit_type name="dragon" max_life="500" tags="bosses"/>
  <event name="spell_hit">
    <param name="unit" type="unit"/>
    <param name="spell" type="spell"/>
    <param name="with" type="item" value="0"/>
  </event>
  <action name="yell">
    <param name="unit" type="unit" each="true"/>
    <param name="text" type="text"/>
  </action>
  <action name="reward">
    <param name="prizes" type="prize[]"/>
    <param name="spell" type="spell" value="cleave"/>
    <doc lang="en">Hands out prizes.</doc>
  </action>
  <order name="cast">
    <param name="spell" type="spell"/>
    <param name="target" type="unit" value="none"/>
  </order>
  <order name="work"><param name="job" type="int"/></order>
  <function name="threat" type="int" value="-1"><param name="of" type="unit"/></function>
  <function name="title" type="text" value="nobody"/>
  <function name="rival" type="unit" value="none"/>
</vocabulary>
