<!-- Assigning a group copies it, and a query's result doesn't follow the world. -->
<map format="1" name="groups_are_copied">
  <include file="../world.xml"/>
  <variable name="reds" type="group" value="units_of(red)"/>
  <variable name="copy" type="group"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="copy" to="reds"/>
      <discard variable="copy" value="ann"/>
      <set variable="fang.owner" to="red"/>
      <log text="{reds} {copy} {units_of(red)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [ann, bob] [bob] [ann, bob, fang]
-->
