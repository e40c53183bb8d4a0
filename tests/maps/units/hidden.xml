<!-- A hidden unit is out of space but not out of the world, and showing it is entering. -->
<map format="1" name="hidden">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_enters unit="ann"/></events>
    <actions><log text="enters"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves unit="ann"/></events>
    <actions><log text="leaves {event.cause}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="ann" to="center(yard)"/>
      <wait for="1s"/>
      <hide_unit unit="ann"/>
      <hide_unit unit="ann"/>
      <log text="{ann.hidden} {units_in(yard)} {units_near(ann, 1)} {nearest_unit(ann)} {units_of(red)}"/>
      <wait for="1s"/>
      <teleport unit="ann" to="gate"/>
      <teleport unit="ann" to="center(yard)"/>
      <wait for="1s"/>
      <show_unit unit="ann"/>
      <wait for="1s"/>
      <set variable="ann.hidden" to="true"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 enters
1.000 true [] [] fang [ann, bob]
1.000 leaves hidden
3.000 enters
4.000 leaves hidden
-->
