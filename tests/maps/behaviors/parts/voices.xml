<vocabulary format="1" name="voices">
  <action name="yell"><param name="unit" type="unit"/><param name="text" type="text"/></action>
</vocabulary>
