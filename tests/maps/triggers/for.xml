<!-- for includes both ends, evaluates them once, and doesn't count down. -->
<map format="1" name="for">
  <variable name="last" type="int" value="1"/>
  <variable name="seen" type="int[]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for name="i" from="-1" to="last"><append variable="seen" value="i"/><increase variable="last"/></for>
      <for name="i" from="last" to="3"><log text="backwards"/></for>
      <for name="i" from="9223372036854775806" to="9223372036854775807"><append variable="seen" value="i % 10"/></for>
      <log text="{seen}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [-1, 0, 1, 6, 7]
-->
