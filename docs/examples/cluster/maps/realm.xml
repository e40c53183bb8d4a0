<vocabulary format="1" name="realm">
  <property name="kills" of="player" type="int" value="0"/>
  <property name="earned" of="player" type="int" value="0"/>
  <property name="paid" of="player" type="int" value="0"/>
  <event name="wolf_slain"><param name="player" type="player"/></event>
  <event name="festival"/>
  <action name="pay" can_fail="true">
    <param name="player" type="player"/>
    <param name="reward" type="int"/>
    <doc lang="en">Asks the bank to pay the player's reward of that number.</doc>
  </action>
</vocabulary>
