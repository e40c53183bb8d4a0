<!-- Ann and Bob each shoot a guard that cannot move, once, from beyond its sight. It must let go of each after 6s,
     and not turn from one to the other for ever. -->
<map format="1" name="turret_torn_between_two">
  <include library="guard"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="turret" max_life="500" speed="0" damage="10" range="4"/>
  <unit name="fang" type="turret" owner="blue" at="point(0, 0)"><behave as="guard"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(20, 0)"/>
  <unit name="bob" type="hero" owner="red" at="point(30, 0)"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><damage unit="fang" amount="1" source="ann"/><damage unit="fang" amount="1" source="bob"/><damage unit="fang" amount="1" source="ann"/></actions>
  </trigger>
  <trigger>
    <events><after delay="20s"/></events>
    <actions><log text="{fang.guard.phase}"/></actions>
  </trigger>
</map>
<!-- until 20s -->
<!-- prints
20.000 resting
-->
