<!-- A point's z is kept and printed, but regions and distances are flat. -->
<map format="1" name="height_is_carried">
  <include file="../world.xml"/>
  <point name="peak" x="3" y="4" z="12"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{peak} {peak.x} {peak.y} {peak.z} {gate.z} {distance(point(0, 0), peak)}"/>
      <teleport unit="ann" to="point(105, 105, 50)"/>
      <log text="{ann.position} {ann in yard}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 (3, 4, 12) 3 4 12 0 5
0.000 (105, 105, 50) true
-->
