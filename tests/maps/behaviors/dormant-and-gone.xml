<!-- The waits of a unit that is gone run, so that it can come back. Then it is dormant again. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="b">
    <trigger>
      <events><unit_dies unit="self"/></events>
      <actions><wait for="2s"/><revive/><log text="back"/></actions>
    </trigger>
    <trigger>
      <events><after delay="1s"/></events>
      <actions><log text="a second"/></actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="b"/></unit>
  <trigger>
    <events><map_starts/></events>
    <actions><set variable="u.dormant" to="true"/><wait for="3s"/><kill unit="u"/><wait for="5s"/><set variable="u.dormant" to="false"/></actions>
  </trigger>
</map>
<!-- prints
5.000 back
9.000 a second
-->
