<!-- Ann is revived far away as soon as she dies. The guard must not go after her, and heals as after any death. -->
<map format="1" name="guard_foe_revived_at_once">
  <include library="guard"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="guard"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(1, 0)"/>
  <trigger>
    <events><unit_dies unit="ann"/></events>
    <actions><revive unit="ann" at="point(200, 0)"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><damage unit="fang" amount="30" source="ann"/><kill unit="ann"/></actions>
  </trigger>
  <trigger>
    <events><after delay="4s"/></events>
    <actions><log text="{fang.guard.phase} at {fang.position}, life {fang.life}"/></actions>
  </trigger>
</map>
<!-- until 5s -->
<!-- prints
4.000 resting at (0, 0), life 100
-->
