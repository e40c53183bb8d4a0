<!-- center gives the middle of a circle or a rectangle. -->
<map format="1" name="center">
  <include file="../world.xml"/>
  <region name="round"><circle x="-3" y="7" radius="5"/></region>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{center(round)} {center(yard)} {center(rect(point(1, 1), 1, 3))}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 (-3, 7) (105, 105) (1.5, 2.5)
-->
