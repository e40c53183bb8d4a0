<!-- An int is exact over all 64 bits, beyond what a double holds. -->
<map format="1" name="int_is_64_bit">
  <variable name="big" type="int" value="9007199254740993"/>
  <variable name="top" type="int" value="9223372036854775807"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{big + 2} {top} {-top - 1} {top % 10} {top - 1 lt top} {4294967296 * 3}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 9007199254740995 9223372036854775807 -9223372036854775808 7 true 12884901888
-->
