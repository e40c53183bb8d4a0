<vocabulary format="1" name="keep">
  <preset name="spell"><option name="fireball" id="133"/><option name="cleave" id="845"/></preset>
  <id_type name="item"/>
  <property name="mana" type="int"/>
  <event name="looted">
    <param name="looter" type="unit"/>
    <param name="prize" type="item"/>
  </event>
  <action name="yell">
    <param name="who" type="unit"/>
    <param name="words" type="text"/>
    <sentence lang="en">{who} yells {words}</sentence>
    <sentence lang="zh">{who} 大喊 {words}</sentence>
    <doc lang="en">Everyone *near* hears it.</doc>
    <doc lang="zh">附近的人都能听到。</doc>
  </action>
  <order name="cast">
    <param name="magic" type="spell"/>
    <param name="victim" type="unit" value="none"/>
  </order>
  <function name="threat" type="int" value="0"><param name="of" type="unit"/></function>
</vocabulary>
