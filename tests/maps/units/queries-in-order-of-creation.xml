<!-- Queries give units in order of creation, whatever has happened to them since. -->
<map format="1" name="queries_in_order_of_creation">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="fang" to="point(101, 101)"/>
      <teleport unit="bob" to="point(109, 109)"/>
      <teleport unit="ann" to="point(105, 105)"/>
      <set variable="ann.owner" to="blue"/>
      <kill unit="ann"/>
      <revive unit="ann"/>
      <log text="{units_in(yard)} {units_near(point(100, 100), 20)} {all_units()}"/>
      <log text="{units_of(blue)} {enemies(red)} {units_of(marine)} {units_of(infantry)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [ann, bob, fang] [ann, bob, fang] [ann, bob, fang]
0.000 [ann, fang] [ann, fang] [ann, bob] [ann, bob]
-->
