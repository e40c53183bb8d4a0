<!-- A scene makes a fighting guard stand for 5s, with an ordinary order, and its foe dies meanwhile. It must stand
     for that long, and then walk back. -->
<map format="1" name="held_guard_walks_home">
  <include library="guard"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="guard"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(7, 0)"/>
  <variable name="mark" type="point"/>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><order unit="fang"><hold for="5s"/></order><set variable="mark" to="fang.position"/><wait for="1s"/><kill unit="ann"/><wait for="3s"/><log text="stood: {fang.position == mark}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="20s"/></events>
    <actions><log text="{fang.position}"/></actions>
  </trigger>
</map>
<!-- until 20s -->
<!-- prints
7.000 stood: true
20.000 (0, 0)
-->
