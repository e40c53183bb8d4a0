<!-- A declared thing is printed as its name, and nothing as none. -->
<map format="1" name="declared_things_as_text">
  <include file="../world.xml"/>
  <timer name="clock"/>
  <preset name="difficulty"><option name="easy"/><option name="hard"/></preset>
  <objective name="survive"/>
  <button name="build"/>
  <variable name="nobody" type="unit"/>
  <path name="route"><point x="0" y="0"/><point x="1" y="1"/></path>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{ann} {red} {marine} {infantry} {yard} {route} {clock} {play} {difficulty.hard} {survive} {build}"/>
      <log text="{nobody} {[ann, bob]} {units_of(blue)} {units_in(yard)} {[[1], [2, 3]]} {[1s, 2s]}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann red marine infantry yard route clock play hard survive build
0.000 none [ann, bob] [fang] [] [[1], [2, 3]] [1s, 2s]
-->
