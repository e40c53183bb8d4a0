<!-- A scene makes a fighting guard stand for 5s, with an ordinary order, and one of its two foes dies meanwhile.
     It must go for the other only afterwards. -->
<map format="1" name="held_guard_takes_next_foe">
  <include library="guard"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="guard"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(1, 0)"/>
  <unit name="bob" type="hero" owner="red" at="point(-3, 0)"/>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><order unit="fang"><hold for="5s"/></order><wait for="1s"/><kill unit="ann"/><wait for="3s"/><log text="bob is hurt: {bob.life lt 1000}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="20s"/></events>
    <actions><log text="bob is hurt: {bob.life lt 1000}"/></actions>
  </trigger>
</map>
<!-- until 20s -->
<!-- prints
7.000 bob is hurt: false
20.000 bob is hurt: true
-->
