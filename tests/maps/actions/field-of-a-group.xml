<!-- A field of all the members is changed at once. The value is worked out once, unless it reads the member. -->
<map format="1" name="field_of_a_group">
  <include file="../world.xml"/>
  <record name="tally"><field name="kills" type="int"/></record>
  <property name="stats" of="unit" type="tally"/>
  <property name="bag" of="unit" type="int[]"/>
  <property name="gold" of="player" type="int"/>
  <variable name="pack" type="group" value="[ann, bob, fang]"/>
  <trigger><events><becomes_true that="bob.speed gt 10"/></events><actions><log text="fast"/></actions></trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <set variable="pack.speed" to="sum(pack, it.speed)"/>
      <log text="{pack.speed}"/>
      <set variable="units_of(red).speed" to="it.speed + it.position.y"/>
      <increase variable="pack.stats.kills" by="2"/>
      <append variable="pack.bag" value="[1, 2]"/>
      <discard variable="(pack where it != bob).bag" index="0"/>
      <increase variable="players().gold" by="5"/>
      <log text="{pack.speed} {pack.stats.kills} {pack.bag} {players().gold}"/>
      <set variable="pack.bag" to="bob.bag"/>
      <clear variable="[ann].bag"/>
      <append variable="bob.bag" value="3"/>
      <log text="{pack.bag}"/>
      <wait for="1s"/>
      <set variable="pack.life" to="0"/>
      <log text="{count(all_units())}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [8, 8, 8]
0.000 [8, 48, 8] [2, 2, 2] [[2], [1, 2], [2]] [5, 5]
0.000 [[], [1, 2, 3], [1, 2]]
0.000 fast
1.000 0
-->
