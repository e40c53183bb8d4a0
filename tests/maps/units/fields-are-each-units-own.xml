<!-- Setting a field changes that unit alone. -->
<map format="1" name="fields_are_each_units_own">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.speed" to="9"/>
      <set variable="ann.damage" to="1.5"/>
      <set variable="ann.range" to="2"/>
      <set variable="ann.cooldown" to="250ms"/>
      <set variable="ann.owner" to="blue"/>
      <for_each name="u" in="[ann, bob]"><log text="{u.speed} {u.damage} {u.range} {u.cooldown} {u.owner}"/></for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 9 1.5 2 0.25s blue
0.000 2 10 5 1s red
-->
