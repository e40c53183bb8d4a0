<!-- Bob has the most threat, and is revived as soon as he dies. He must have lost it. -->
<map format="1" name="threat_foe_revived_at_once">
  <include library="threat"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="threat"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(1, 0)"/>
  <unit name="bob" type="hero" owner="red" at="point(-1, 0)"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><damage unit="fang" amount="5" source="ann"/><damage unit="fang" amount="50" source="bob"/><wait for="1s"/><kill unit="bob"/><revive unit="bob"/><wait for="1s"/><log text="{fang.guard.foe}"/></actions>
  </trigger>
</map>
<!-- until 4s -->
<!-- prints
3.000 ann
-->
