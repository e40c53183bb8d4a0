<!-- The cascade that ends the game runs to its end, and is the last. -->
<map format="1" name="end_game">
  <include file="../world.xml"/>
  <variable name="over" type="bool"/>
  <trigger name="ender">
    <events><after delay="1s"/></events>
    <actions>
      <end_game winner="red"/>
      <set variable="over" to="true"/>
      <raise event="ping(1)"/>
      <log text="run goes on"/>
      <wait for="1ms"/>
      <log text="later"/>
    </actions>
  </trigger>
  <trigger name="heard">
    <events><raised event="ping"/></events>
    <actions><log text="event"/></actions>
  </trigger>
  <trigger name="watcher">
    <events><becomes_true that="over"/></events>
    <actions><log text="watch"/></actions>
  </trigger>
  <trigger name="same_instant">
    <events><after delay="1s"/></events>
    <actions><log text="next cascade"/></actions>
  </trigger>
</map>
<!-- prints
1.000 run goes on
1.000 event
1.000 watch
-->
