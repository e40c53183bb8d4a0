<!-- A coward is rooted for 1s of the 3s that it cowers, with its foe in range. It must cower to the end. -->
<map format="1" name="coward_rooted_while_cowering">
  <include library="guard"/>
  <include library="coward"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="archer" max_life="100" speed="4" damage="10" range="6"/>
  <unit name="fang" type="archer" owner="blue" at="point(0, 0)"><behave as="coward"/><behave as="guard"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(3, 0)"/>
  <trigger>
    <events><after delay="0.5s"/></events>
    <actions><damage unit="fang" amount="80" source="ann"/><wait for="2.8s"/><teleport unit="ann" to="point(-7, 0)"/><set variable="ann.life" to="1000"/><modify unit="fang" field="speed" times="0" for="1s"/></actions>
  </trigger>
  <trigger>
    <events><after delay="5.9s"/></events>
    <actions><log text="{ann.life}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="8s"/></events>
    <actions><log text="ann is hurt: {ann.life lt 1000}"/></actions>
  </trigger>
</map>
<!-- until 8s -->
<!-- prints
5.900 1000
8.000 ann is hurt: true
-->
