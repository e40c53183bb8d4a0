<!-- Declarations come in any order, and may refer forward. -->
<map format="1" name="forward_references">
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{scout.type} {scout.owner} {scout.position} {scout.life} {twice(base)}"/></actions>
  </trigger>
  <unit name="scout" type="rider" owner="green" at="camp"/>
  <unit_type name="rider" max_life="base * 3"/>
  <function name="twice" type="int" value="n * 2"><param name="n" type="int"/></function>
  <constant name="base" type="int" value="half * 2"/>
  <constant name="half" type="int" value="5"/>
  <point name="camp" x="base" y="-half"/>
  <player name="green"/>
</map>
<!-- prints
0.000 rider green (10, -5) 30 20
-->
