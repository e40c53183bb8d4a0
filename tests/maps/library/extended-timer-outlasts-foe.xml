<!-- A mage casts every 2s of a fight that begins at 1s. Neither a taunt nor a death may put its spell off. -->
<map format="1" name="extended_timer_outlasts_foe">
  <include library="threat"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <behavior name="mage" extends="threat">
    <trigger phases="fighting">
      <events><every period="2s"/></events>
      <actions><log text="cast at {foe}"/></actions>
    </trigger>
  </behavior>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="mage"/></unit>
  <unit name="ann" type="hero" owner="red" at="point(50, 0)"/>
  <unit name="bob" type="hero" owner="red" at="point(60, 0)"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><teleport unit="ann" to="point(1, 0)"/><teleport unit="bob" to="point(-1, 0)"/><wait for="1.5s"/><raise event="taunt(fang, bob)"/><wait for="1.5s"/><kill unit="bob"/><wait for="1.5s"/><kill unit="ann"/></actions>
  </trigger>
</map>
<!-- until 9s -->
<!-- prints
3.000 cast at bob
5.000 cast at ann
-->
