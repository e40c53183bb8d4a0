<!-- A polygon may be concave. -->
<map format="1" name="concave_polygon">
  <region name="cup">
    <polygon>
      <point x="0" y="0"/>
      <point x="6" y="0"/>
      <point x="6" y="6"/>
      <point x="3" y="2"/>
      <point x="0" y="6"/>
    </polygon>
  </region>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{point(3, 1) in cup} {point(1, 2) in cup} {point(5.5, 5) in cup} {point(3, 3) in cup} {point(3, 6) in cup} {point(-1, 2) in cup}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true true false false false
-->
