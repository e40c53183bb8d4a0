<!-- increase adds 1 unless told otherwise, to an int, a real, a duration, a field or an element. -->
<map format="1" name="increase">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <variable name="r" type="real" value="0.5"/>
  <variable name="d" type="duration" value="1s"/>
  <variable name="list" type="int[]" value="[10, 20]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <increase variable="n"/>
      <increase variable="r"/>
      <increase variable="d" by="250ms"/>
      <increase variable="list[n]" by="-5"/>
      <increase variable="ann.life" by="-2.5"/>
      <increase variable="n" by="n"/>
      <log text="{n} {r} {d} {list} {ann.life}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2 1.5 1.25s [10, 15] 37.5
-->
