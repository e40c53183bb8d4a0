<!-- for_each goes over a copy, and setting its name doesn't change the list. -->
<map format="1" name="for_each_over_a_copy">
  <variable name="list" type="int[]" value="[1, 2]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="n" in="list"><increase variable="n" by="10"/><append variable="list" value="n"/></for_each>
      <log text="{list}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [1, 2, 11, 12]
-->
