<!-- Each comparison has a word and a sign, and is right below, at and above its boundary. -->
<map format="1" name="comparisons">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for name="n" from="1" to="3">
        <log text="{n lt 2} {n le 2} {n == 2} {n != 2} {n ge 2} {n gt 2}"/>
        <log text="{n &lt; 2} {n &lt;= 2} {n >= 2} {n > 2}"/>
      </for>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true false true false false
0.000 true true false false
0.000 false true true false true false
0.000 false true true false
0.000 false false false true true true
0.000 false false true true
-->
