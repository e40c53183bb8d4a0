<!-- A cascade may take exactly its budget of steps, however much each action computes. -->
<map format="1" name="budget_counts_actions">
  <variable name="n" type="int" value="1"/>
  <trigger name="within">
    <events><after delay="1s"/></events>
    <actions>
      <increase variable="n"/>
      <set variable="n" to="n * n + abs(n) - min(n, 3)"/>
      <log text="within {n}"/>
    </actions>
  </trigger>
  <trigger name="beyond">
    <events><after delay="2s"/></events>
    <actions>
      <log text="one"/>
      <log text="two"/>
      <log text="three"/>
      <log text="four"/>
    </actions>
  </trigger>
</map>
<!-- budget 3 -->
<!-- fails naming beyond -->
<!-- prints
1.000 within 4
2.000 one
2.000 two
2.000 three
-->
