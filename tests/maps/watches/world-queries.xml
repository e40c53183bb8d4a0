<!-- units_of, units_in, all_units and enemies can be watched. -->
<map format="1" name="world_queries">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="count(units_of(wolf)) == 2"/>
      <log text="type"/>
      <wait_until that="count(units_of(red)) == 1"/>
      <log text="player"/>
      <wait_until that="count(units_of(infantry)) == 1"/>
      <log text="tag"/>
      <wait_until that="count(units_in(yard)) == 1"/>
      <log text="region"/>
      <wait_until that="not (ann in yard)"/>
      <log text="left"/>
      <wait_until that="count(all_units()) == 2"/>
      <log text="all"/>
      <wait_until that="count(enemies(red)) == 0"/>
      <log text="enemies"/>
    </actions>
  </trigger>
  <trigger name="script">
    <events><after delay="1s"/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="gate"/>
      <wait for="1s"/>
      <set variable="bob.owner" to="blue"/>
      <wait for="1s"/>
      <kill unit="bob"/>
      <wait for="1s"/>
      <teleport unit="ann" to="center(yard)"/>
      <wait for="1s"/>
      <teleport unit="ann" to="gate"/>
      <wait for="1s"/>
      <remove_unit unit="fang"/>
      <wait for="1s"/>
      <set_alliance player="red" with="blue" stance="ally"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 type
2.000 player
3.000 tag
4.000 region
5.000 left
6.000 all
7.000 enemies
-->
