<!-- A product or quotient rounds to the nearest ten-thousandth, ties away from zero. -->
<map format="1" name="real_rounds_ties_away">
  <variable name="tiny" type="real" value="0.0001"/>
  <variable name="one" type="int" value="1"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{tiny * 0.5} {-tiny * 0.5} {tiny * 0.4999} {tiny * 2.5} {-tiny * 0.4999}"/>
      <log text="{one / 3} {-2 * one / 3} {one / 20000} {one / -20000} {one / 20001} {one / 3 * 3}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 0.0001 -0.0001 0 0.0003 0
0.000 0.3333 -0.6667 0.0001 -0.0001 0 0.9999
-->
