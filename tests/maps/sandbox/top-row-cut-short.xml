<!-- Cells are laid from (0, 0), so here the top row is the strip from y = 4 to y = 5. -->
<map format="1" name="top_row_cut_short">
  <player name="side"/>
  <unit_type name="pawn"/>
  <terrain width="6" height="5" cell="2">
    <row>.#.</row>
    <row>...</row>
    <row>.#.</row>
  </terrain>
  <unit name="one" type="pawn" owner="side" at="point(1, 3.5)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <order unit="one"><move to="point(5, 3.5)"/></order>
      <wait_for_orders unit="one"/>
      <log text="straight to {one.position}"/>
    </actions>
  </trigger>
</map>
<!-- prints
4.000 straight to (5, 3.5)
-->
