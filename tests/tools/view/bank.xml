<vocabulary format="1" name="bank">
  <action name="withdraw" answers="int"><param name="amount" type="int"/></action>
</vocabulary>
