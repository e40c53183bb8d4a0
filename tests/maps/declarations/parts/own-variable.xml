<vocabulary format="1" name="own_variable">
  <action name="variable"><param name="slot" type="int"/></action>
  <function name="shuffled" type="int" value="4"/>
</vocabulary>
