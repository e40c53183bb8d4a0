<!-- circle and rect make regions that can be printed, tested and searched. -->
<map format="1" name="made_at_run_time">
  <include file="../world.xml"/>
  <variable name="ring" type="region" value="circle(point(3, 4), 5)"/>
  <variable name="box" type="region" value="rect(point(0, 0), 2, 40)"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{ring} {box}"/>
      <log text="{ann in ring} {bob in ring} {units_in(box)} {random_point(ring) in ring}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 circle((3, 4), 5) rect((0, 0), 2, 40)
0.000 true false [ann, bob] true
-->
