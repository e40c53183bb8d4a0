<!-- A local lasts to the end of its block, starts anew each time, and is a copy. -->
<map format="1" name="locals_where_needed">
  <include file="../world.xml"/>
  <variable name="n" type="int" value="7"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <variable name="all" type="group" value="all_units()"/>
      <for name="i" from="1" to="2">
        <variable name="n" type="int" value="n + i" doc="It hides the map's."/>
        <variable name="seen" type="int[]"/>
        <append variable="seen" value="n"/>
        <wait for="1s"/>
        <log text="{seen}"/>
      </for>
      <if that="n == 7">
        <variable name="n" type="text" value="{count(all)} units"/>
        <kill unit="bob"/>
        <wait for="1s"/>
        <log text="{n}, then {all}"/>
      </if>
      <log text="{n}"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 [8]
2.000 [9]
3.000 3 units, then [ann, fang]
3.000 7
-->
