<!-- Edited waits go on waiting for what they say now. -->
<map format="1">
  <player name="red"/>
  <unit_type name="wolf"/>
  <unit name="ann" type="wolf" owner="red" at="point(0, 0)"/>
  <variable name="n" type="int"/>
  <event name="ping"/>
  <event name="pong"/>
  <trigger>
    <events><map_starts/></events>
    <actions><wait_until that="n ge 9"/><log text="until"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions><wait_for_event><raised event="ping"/></wait_for_event><log text="event"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions><wait_until that="n lt 0" timeout="3s"/><log text="no more timeout"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions><wait_until that="not ann.alive"/><log text="new timeout"/></actions>
  </trigger>
  <trigger>
    <events><after delay="4s"/></events>
    <actions><set variable="n" to="1"/><wait for="1s"/><raise event="pong"/></actions>
  </trigger>
</map>
<!-- edited at 2s
n ge 9
n ge 1
<raised event="ping"/>
<raised event="pong"/>
 timeout="3s"

ann.alive"
ann.alive" timeout="4s"
-->
<!-- prints
4.000 until
5.000 event
6.000 new timeout
-->
