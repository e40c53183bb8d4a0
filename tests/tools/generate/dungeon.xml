<!-- A vocabulary with every element that one can have. -->
<vocabulary format="1" name="dungeon">
  <preset name="spell">
    <doc lang="en">What a caster knows.</doc>
    <option name="fireball" id="133"><doc lang="en">It burns.</doc></option>
    <option name="cleave" id="845"/>
  </preset>
  <id_type name="item"/>
  <record name="loot">
    <field name="what" type="item"/>
    <field name="count" type="int"><doc lang="en">How many.</doc></field>
  </record>
  <constant name="level_cap" type="int" value="60"/>
  <property name="mana" type="real" of="unit" value="10"/>
  <tag name="undead"/>
  <unit_type name="ghoul" max_life="30" tags="undead"/>
  <event name="looted">
    <param name="unit" type="unit"/>
    <param name="found" type="loot"/>
    <param name="by" type="spell"/>
  </event>
  <action name="yell">
    <param name="unit" type="unit" each="true"/>
    <param name="text" type="text"><doc lang="en">What it says.</doc></param>
    <sentence lang="en">{unit} yells {text}</sentence>
    <sentence lang="zh">{unit} 大喊 {text}</sentence>
  </action>
  <order name="cast">
    <param name="spell" type="spell"/>
    <param name="target" type="unit" value="none"/>
    <doc lang="en">Takes the casting time.</doc>
  </order>
  <function name="best_loot" type="loot"><param name="level" type="int"/></function>
</vocabulary>
