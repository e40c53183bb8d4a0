<vocabulary format="1" name="game">
  <action name="toast"><param name="to" type="player" each="true"/><param name="lines" type="text[]"/></action>
  <action name="ask" answers="bool"><param name="player" type="player"/><param name="question" type="text"/></action>
  <action name="trade">
    <param name="from" type="player"/>
    <param name="to" type="player"/>
    <param name="note" type="text"/>
  </action>
</vocabulary>
