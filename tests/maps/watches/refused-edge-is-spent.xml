<!-- An edge that the conditions refuse doesn't come again until the test has been false. -->
<map format="1" name="refused_edge_is_spent">
  <variable name="gold" type="int"/>
  <variable name="allowed" type="bool"/>
  <trigger name="rich">
    <events><becomes_true that="gold gt 0"/></events>
    <conditions><check that="allowed"/></conditions>
    <actions><log text="{gold}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="gold" to="1"/>
      <wait for="1s"/>
      <set variable="allowed" to="true"/>
      <set variable="gold" to="2"/>
      <wait for="1s"/>
      <set variable="gold" to="0"/>
      <wait for="1s"/>
      <set variable="gold" to="3"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.000 3
-->
