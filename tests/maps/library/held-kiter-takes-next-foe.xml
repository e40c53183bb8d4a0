<!-- A scene makes a fighting kiter stand for 5s, with an ordinary order, and one of its two foes dies meanwhile.
     It must go for the other only afterwards. -->
<map format="1" name="held_kiter_takes_next_foe">
  <include library="kiter"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="archer" max_life="100" speed="4" damage="10" range="6"/>
  <unit name="fang" type="archer" owner="blue" at="point(0, 0)"><behave as="kiter"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(1, 0)"/>
  <unit name="bob" type="hero" owner="red" at="point(-3, 0)"/>
  <variable name="mark" type="point"/>
  <trigger>
    <events><after delay="4s"/></events>
    <actions><order unit="fang"><hold for="5s"/></order><set variable="mark" to="fang.position"/><wait for="1s"/><kill unit="ann"/><wait for="3s"/><log text="stood: {fang.position == mark}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="20s"/></events>
    <actions><log text="bob is hurt: {bob.life lt 1000}"/></actions>
  </trigger>
</map>
<!-- until 20s -->
<!-- prints
8.000 stood: true
20.000 bob is hurt: true
-->
