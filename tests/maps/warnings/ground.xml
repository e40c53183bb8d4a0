<!-- Rows count from the top, and the terrain's own edge is inside. -->
<map format="1" name="ground">
  <include file="../world.xml"/>
  <terrain width="100" height="100" cell="50">
    <row>.#</row>
    <row>..</row>
    <rect x="20" y="20" width="5" height="5"/>
  </terrain>
  <unit name="top_right" type="wolf" owner="blue" at="point(75, 75)"/> <!-- warning: blocked-position -->
  <unit name="bottom_right" type="wolf" owner="blue" at="point(75, 25)"/>
  <unit name="corner" type="wolf" owner="blue" at="point(0, 100)"/>
  <unit name="west" type="wolf" owner="blue" at="point(-1, 5)"/> <!-- warning: blocked-position -->
  <unit name="on_edge" type="wolf" owner="blue" at="point(25, 25)"/> <!-- warning: blocked-position -->
  <unit name="beside" type="wolf" owner="blue" at="point(25.01, 25)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="far_away"/> <!-- warning: blocked-position -->
      <teleport unit="ann" to="point(22, 22)"/> <!-- warning: blocked-position -->
      <teleport unit="ann" to="gate"/>
    </actions>
  </trigger>
</map>
