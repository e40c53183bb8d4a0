<vocabulary format="1" name="bank">
  <action name="withdraw" answers="int" value="7"><param name="amount" type="int"/></action>
  <action name="list_friends" answers="text[]"><param name="of" type="player" each="true"/></action>
  <action name="try_spell" can_fail="true"><param name="unit" type="unit"/></action>
  <function name="is_casting" type="bool" watchable="true"><param name="who" type="unit"/></function>
</vocabulary>
