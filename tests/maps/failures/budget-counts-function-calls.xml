<!-- Each call of a map's function is a step. -->
<map format="1" name="budget_counts_function_calls">
  <function name="one" type="int" value="1"/>
  <trigger name="within">
    <events><after delay="1s"/></events>
    <actions><log text="{one() + one()}"/></actions>
  </trigger>
  <trigger name="beyond">
    <events><after delay="2s"/></events>
    <actions><log text="{one() + one() + one() + one()}"/></actions>
  </trigger>
</map>
<!-- budget 3 -->
<!-- fails naming beyond -->
<!-- prints
1.000 2
-->
