<vocabulary format="1" name="new_names">
  <action name="modify"><param name="how" type="text"/></action>
  <action name="on_cancel"/>
  <order name="on_cancel"/>
</vocabulary>
