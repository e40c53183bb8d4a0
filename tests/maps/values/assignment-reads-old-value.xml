<!-- The whole right side is evaluated before the variable changes. -->
<map format="1" name="assignment_reads_old_value">
  <record name="pair"><field name="a" type="int"/><field name="b" type="int"/></record>
  <variable name="list" type="int[]" value="[1, 2]"/>
  <variable name="p" type="pair" value="pair(1, 2)"/>
  <variable name="flag" type="bool" value="true"/>
  <variable name="spot" type="point" value="point(1, 2)"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="list" to="[list[1], list[0]]"/>
      <set variable="p" to="pair(p.b, p.a)"/>
      <set variable="flag" to="not flag or flag"/>
      <set variable="spot" to="point(spot.y, spot.x)"/>
      <log text="{list} {p} {flag} {spot}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [2, 1] pair(a: 2, b: 1) true (2, 1)
-->
