<!-- Reals are decimal, so tenths add up exactly. -->
<map format="1" name="real_is_decimal">
  <variable name="sum" type="real"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="10"><increase variable="sum" by="0.1"/></repeat>
      <log text="{sum} {sum == 1} {sum - 0.9 == 0.1} {sum * 1.1 * 1.1}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1 true true 1.21
-->
