<!-- The value is the sum times the product. <set> and <increase> change the base, and a name replaces or ends its
     earlier modifier. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <modify unit="u" field="speed" times="2" for="3s"/><log text="{u.speed}"/>
      <modify unit="u" field="speed" by="1" name="boots"/><log text="{u.speed}"/>
      <modify unit="u" field="speed" by="3" times="0.5" name="boots"/><log text="{u.speed}"/>
      <set variable="u.speed" to="5"/><log text="{u.speed}"/>
      <increase variable="u.speed" by="2"/><log text="{u.speed}"/>
      <wait for="4s"/><log text="{u.speed}"/>
      <modify unit="u" field="speed" name="boots"/><log text="{u.speed}"/>
      <increase variable="u.speed"/><log text="{u.speed}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 8
0.000 10
0.000 7
0.000 8
0.000 10
4.000 5
4.000 7
4.000 8
-->
