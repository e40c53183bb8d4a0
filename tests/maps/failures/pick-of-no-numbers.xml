<!-- pick of nothing is a run error for a type that has no none. -->
<map format="1" name="pick_of_no_numbers">
  <variable name="numbers" type="int[]"/>
  <variable name="kinds" type="unit_type[]"/>
  <trigger name="picker">
    <events><map_starts/></events>
    <actions>
      <log text="{pick(kinds)}"/>
      <log text="{pick(numbers)}"/>
    </actions>
  </trigger>
</map>
<!-- fails naming picker -->
<!-- prints
0.000 none
-->
