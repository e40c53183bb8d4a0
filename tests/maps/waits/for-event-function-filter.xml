<!-- In a wait's function filter, both its name and event mean the candidate. -->
<map format="1" name="for_event_function_filter">
  <include file="../world.xml"/>
  <trigger name="listener">
    <events><map_starts/></events>
    <locals><variable name="least" type="int" value="3"/></locals>
    <actions>
      <wait_for_event name="big">
        <raised event="ping"><filter param="n" function="big.n ge least"/></raised>
      </wait_for_event>
      <log text="{big.n}"/>
      <wait_for_event name="even">
        <raised event="ping"><filter param="n" function="event.n % 2 == 0"/></raised>
      </wait_for_event>
      <log text="{even.n}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for_each name="n" in="[2, 3, 5, 6]"><wait for="1s"/><raise event="ping(n)"/></for_each></actions>
  </trigger>
</map>
<!-- prints
2.000 3
4.000 6
-->
