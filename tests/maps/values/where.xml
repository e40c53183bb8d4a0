<!-- where narrows a list or a group, keeps its order, and binds looser than or. -->
<map format="1" name="where">
  <include file="../world.xml"/>
  <variable name="list" type="int[]" value="[5, 1, 4, 2]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{list where it lt 2 or it gt 3} {list where it gt 9} {(list where it gt 1) where it lt 5}"/>
      <log text="{all_units() where it.life lt 50} {(list where it % 2 == 0)[1]}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [5, 1, 4] [] [4, 2]
0.000 [ann, bob] 2
-->
