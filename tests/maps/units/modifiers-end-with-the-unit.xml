<!-- A unit comes back with its base values, and the old modifier's time no longer counts. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <modify unit="u" field="speed" times="3" for="2s"/>
      <kill unit="u"/>
      <modify unit="u" field="speed" by="1"/>
      <revive unit="u"/><log text="{u.speed}"/>
      <modify unit="u" field="speed" by="2"/>
      <wait for="3s"/><log text="{u.speed}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 4
3.000 6
-->
