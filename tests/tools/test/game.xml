<vocabulary format="1" name="game">
  <preset name="spell"><option name="fireball"/><option name="cleave"/></preset>
  <event name="looted"><param name="unit" type="unit"/><param name="coins" type="int"/></event>
  <action name="yell"><param name="unit" type="unit"/><param name="text" type="text"/></action>
  <order name="cast"><param name="spell" type="spell"/><param name="target" type="unit" value="none"/></order>
  <function name="top_threat" type="unit" value="none"><param name="of" type="unit"/></function>
  <function name="tribute" type="int" value="1"/>
  <function name="omens" type="text[]"/>
</vocabulary>
