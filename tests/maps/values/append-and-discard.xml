<!-- append and discard take one element or many, and discard removes every equal one. -->
<map format="1" name="append_and_discard">
  <variable name="list" type="int[]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <append variable="list" value="1"/>
      <append variable="list" value="[2, 1, 3]"/>
      <log text="{list}"/>
      <append variable="list" value="list"/>
      <log text="{list}"/>
      <discard variable="list" value="1"/>
      <discard variable="list" value="99"/>
      <log text="{list}"/>
      <discard variable="list" value="[3, 4]"/>
      <log text="{list}"/>
      <discard variable="list" value="list"/>
      <log text="{list} {count(list)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [1, 2, 1, 3]
0.000 [1, 2, 1, 3, 1, 2, 1, 3]
0.000 [2, 3, 2, 3]
0.000 [2, 2]
0.000 [] 0
-->
