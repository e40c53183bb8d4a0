<!-- A kiter is rooted as it falls back, with its foe in range. It must shoot. -->
<map format="1" name="kiter_rooted_falling_back">
  <include library="kiter"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="archer" max_life="100" speed="4" damage="10" range="6"/>
  <unit name="fang" type="archer" owner="blue" at="point(0, 0)"><behave as="kiter"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(5, 0)"/>
  <trigger>
    <events><becomes_true that="in_phase(fang, kiter.falling_back)"/></events>
    <actions><wait for="0.2s"/><modify unit="fang" field="speed" times="0" for="20s"/></actions>
  </trigger>
  <trigger>
    <events><after delay="4s"/></events>
    <actions><log text="ann is hurt: {ann.life lt 1000}"/></actions>
  </trigger>
</map>
<!-- until 4s -->
<!-- prints
4.000 ann is hurt: true
-->
