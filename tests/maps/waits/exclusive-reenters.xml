<!-- A run may enter a label that it holds, and holds it until it leaves the outer block. -->
<map format="1" name="exclusive_reenters">
  <action name="say">
    <actions><exclusive name="talk"><log text="inner"/><wait for="1s"/></exclusive></actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><call action="say()"/><wait for="1s"/></exclusive></actions>
  </trigger>
  <trigger name="rival">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><log text="rival"/></exclusive></actions>
  </trigger>
</map>
<!-- prints
0.000 inner
2.000 rival
-->
