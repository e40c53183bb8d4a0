<!-- A remainder takes the sign of the divisor. -->
<map format="1" name="remainder_sign">
  <variable name="n" type="int" value="7"/>
  <variable name="r" type="real" value="5.5"/>
  <variable name="lowest" type="int" value="-9223372036854775807 - 1"/>
  <variable name="minus_one" type="int" value="-1"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{n % 3} {-n % 3} {n % -3} {-n % -3} {-n % 7} {lowest % minus_one}"/>
      <log text="{r % 2} {-r % 2} {r % -2} {n % 2.5}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1 2 -2 -1 0 0
0.000 1.5 0.5 -0.5 2
-->
