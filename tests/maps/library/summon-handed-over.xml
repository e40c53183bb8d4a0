<!-- A summoner at its limit of one loses its summon to another. It must be able to summon again. -->
<map format="1" name="summon_handed_over">
  <include library="guard"/>
  <include library="summoner"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit_type name="imp" max_life="10" speed="4" damage="1" range="1"><behave as="guard(sight: 1)"/></unit_type>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="summoner(1)"/></unit>
  <unit name="grey" type="wolf" owner="blue" at="point(5, 5)"><behave as="summoner"/></unit>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><raise event="summon(fang, imp)"/><wait for="1s"/><raise event="bind_summon(grey, first(units_of(imp)))"/><wait for="0.5s"/><raise event="summon(fang, imp)"/><wait for="0.5s"/><log text="{count(units_of(imp))}"/></actions>
  </trigger>
</map>
<!-- until 4s -->
<!-- prints
3.000 2
-->
