<!-- A copy is deep: a change inside a list in a record in a list stays in that copy. -->
<map format="1" name="nested_values_are_copied">
  <record name="bag"><field name="coins" type="int[]"/></record>
  <variable name="mine" type="bag[]" value="[bag(coins: [1, 2])]"/>
  <variable name="yours" type="bag[]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="yours" to="mine"/>
      <set variable="yours[0].coins[1]" to="5"/>
      <append variable="mine[0].coins" value="3"/>
      <log text="{mine} {yours}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [bag(coins: [1, 2, 3])] [bag(coins: [1, 5])]
-->
