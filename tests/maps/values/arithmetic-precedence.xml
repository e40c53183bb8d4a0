<!-- Products bind tighter than sums, and operators of one level go from left to right. -->
<map format="1" name="arithmetic_precedence">
  <variable name="two" type="int" value="2"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{two + 3 * 4} {(two + 3) * 4} {10 - 4 - two} {100 / 10 / two} {two * 7 % 4}"/>
      <log text="{-two * -3} {-two + 5} {1 - -two} {-7 % two}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 14 20 4 5 2
0.000 6 3 3 1
-->
