<!-- An int widens to a real in an assignment, a sum, a comparison, a list and the arms of if. -->
<map format="1" name="int_widens">
  <variable name="n" type="int" value="3"/>
  <variable name="r" type="real"/>
  <variable name="mixed" type="real[]" value="[1, 2.5]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="r" to="n"/>
      <log text="{r / 2} {n + 0.5} {n == 3.0} {n lt 3.0001} {mixed} {if(n gt 0, n, 0.5) + 0.25} {n / 2}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1.5 3.5 true true [1, 2.5] 3.25 1.5
-->
