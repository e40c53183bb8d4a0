<!-- lowest of nothing is a run error for a type that has no none. -->
<map format="1" name="lowest_of_no_numbers">
  <variable name="numbers" type="int[]"/>
  <trigger name="seeker">
    <events><map_starts/></events>
    <actions><log text="looking"/><log text="{lowest(numbers, it)}"/></actions>
  </trigger>
</map>
<!-- fails naming seeker -->
<!-- prints
0.000 looking
-->
