<!-- A map's function hides a built-in one, but a variable doesn't hide what is called. -->
<map format="1" name="map_hides_builtin">
  <function name="abs" type="int" value="42"><param name="x" type="int"/></function>
  <variable name="count" type="int" value="7"/>
  <variable name="distance" type="real" value="1"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{abs(-1)} {count} {count([1, 2])} {distance(point(0, 0), point(0, 2)) + distance}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 42 7 2 3
-->
