<!-- A map's name hides a vocabulary's, which hides a built-in one. -->
<map format="1" name="vocabulary_hiding">
  <include file="../world.xml"/>
  <use vocabulary="parts/game.xml"/>
  <constant name="top_level" type="int" value="5"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{top_level} {sqrt(4)} {threat(ann)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 5 -1 7
-->
