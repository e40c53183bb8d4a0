<!-- A guard is captured 6 from its post, and its new owner sends it 8 further. It must go at once, and stay. -->
<map format="1" name="captured_guard_obeys">
  <include library="guard"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="guard"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(7, 0)"/>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><teleport unit="fang" to="point(6, 0)"/><set variable="fang.owner" to="red"/><order unit="fang" wait="true"><move to="point(14, 0)"/></order><log text="there"/></actions>
  </trigger>
  <trigger>
    <events><after delay="20s"/></events>
    <actions><log text="{fang.position}"/></actions>
  </trigger>
</map>
<!-- until 20s -->
<!-- prints
~5.000 there
20.000 (14, 0)
-->
