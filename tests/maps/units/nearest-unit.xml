<!-- nearest_unit finds a unit at any distance, gives a tie to the older one, and none if there is none. -->
<map format="1" name="nearest_unit">
  <include file="../world.xml"/>
  <variable name="nobody" type="group"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{nearest_unit(point(0, 20))} {nearest_unit(point(0, 20.0001))} {nearest_unit(point(99999, 0))}"/>
      <log text="{nearest_unit(point(0, 20), [bob, ann])} {nearest_unit(ann, units_of(blue))} {nearest_unit(gate, nobody)}"/>
      <kill unit="all_units()"/>
      <log text="{nearest_unit(gate)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann bob fang
0.000 ann fang none
0.000 none
-->
