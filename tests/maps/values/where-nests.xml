<!-- In a where inside a where, it is the inner member, and the outer one again afterwards. -->
<map format="1" name="where_nests">
  <variable name="rows" type="int[][]" value="[[1, 5], [7, 8], [9], [2, 6, 7]]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{rows where count(it where it gt 4) == 2 and it[0] lt 5}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 [[2, 6, 7]]
-->
