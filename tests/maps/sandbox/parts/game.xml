<vocabulary format="1" name="game">
  <preset name="spell"><option name="spark" id="7"/><option name="frost" id="9"/></preset>
  <action name="yell">
    <param name="unit" type="unit"/>
    <param name="text" type="text"/>
    <param name="about" type="spell" value="frost"/>
  </action>
  <order name="cast"><param name="spell" type="spell"/></order>
  <order name="move"><param name="steps" type="int"/></order>
  <function name="threat" type="int" value="42"><param name="of" type="unit"/></function>
</vocabulary>
