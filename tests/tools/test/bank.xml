<vocabulary format="1" name="bank">
  <action name="withdraw" answers="int" value="90"><param name="amount" type="int"/></action>
  <action name="statement" answers="text[]"><param name="title" type="text"/></action>
  <action name="lock" can_fail="true"/>
  <function name="is_open" type="bool" watchable="true"/>
</vocabulary>
