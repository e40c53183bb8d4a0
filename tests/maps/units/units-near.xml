<!-- units_near includes the units exactly at its range. -->
<map format="1" name="units_near">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{units_near(point(3, 4), 5)} {units_near(point(3, 4), 4.9999)} {units_near(ann, 0)} {units_near(ann, 100000)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [ann] [] [ann] [ann, bob, fang]
-->
