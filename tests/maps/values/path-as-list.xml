<!-- A path can be used as a list of points. -->
<map format="1" name="path_as_list">
  <path name="route"><point x="1" y="2"/><point x="3" y="4"/></path>
  <variable name="stops" type="point[]" value="route"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <append variable="stops" value="point(5, 6)"/>
      <log text="{count(route)} {route[1]} {pick(route) in stops} {stops}"/>
      <for_each name="p" in="route"><log text="{p.x}"/></for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2 (3, 4) true [(1, 2), (3, 4), (5, 6)]
0.000 1
0.000 3
-->
