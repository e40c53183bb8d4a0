<map format="1" name="waits" doc="Runs that wait again and again, each for a random time.">
  <variable name="result" type="int"/>
  <event name="start" doc="The host raises it."><param name="seed" type="int"/></event>

  <trigger name="sleeper">
    <events><raised event="start"/></events>
    <locals><variable name="seed" type="int" value="event.seed"/></locals>
    <actions>
      <while that="true">
        <set variable="seed" to="seed * 48271 % 2147483647"/>
        <wait for="1ms * (1 + seed % 10000)"/>
        <increase variable="result" by="seed"/>
      </while>
    </actions>
  </trigger>
</map>
