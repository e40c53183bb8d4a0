<vocabulary format="1" name="dungeon">
  <preset name="spell">
    <option name="fireball" id="133"/>
    <option name="spark" id="845"/>
  </preset>
  <id_type name="item"/>
  <tag name="heroes"/>
  <property name="armour" of="unit" type="real" value="0"/>

  <event name="item_used">
    <param name="unit" type="unit"/>
    <param name="item" type="item"/>
    <sentence lang="en">{unit} uses {item}</sentence>
  </event>
  <action name="drop_loot">
    <param name="item" type="item"/>
    <param name="at" type="point"/>
    <sentence lang="en">drop {item} at {at}</sentence>
  </action>
  <order name="cast">
    <param name="spell" type="spell"/>
    <param name="target" type="unit"/>
    <sentence lang="en">cast {spell} at {target}</sentence>
    <doc lang="en">Takes one second.</doc>
  </order>
  <function name="top_threat" type="unit" value="none">
    <param name="of" type="unit"/>
    <sentence lang="en">the top threat to {of}</sentence>
    <doc lang="en">The living enemy with the most life.</doc>
  </function>
</vocabulary>
