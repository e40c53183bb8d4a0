<!-- becomes_true fires the first time that it is true, and again only after a false. -->
<map format="1" name="becomes_true_needs_a_false">
  <variable name="gold" type="int" value="10"/>
  <trigger name="rich">
    <events><becomes_true that="gold ge 10"/></events>
    <actions><log text="{gold}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="n" in="[11, 12, 9, 8, 10, 10]"><wait for="1s"/><set variable="gold" to="n"/></for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 10
5.000 10
-->
