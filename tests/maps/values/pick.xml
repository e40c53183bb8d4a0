<!-- pick can give any member, and none of an empty group. -->
<map format="1" name="pick">
  <include file="../world.xml"/>
  <variable name="seen" type="group"/>
  <variable name="counts" type="int[]" value="[0, 0, 0]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="100">
        <append variable="seen" value="pick(units_of(red))"/>
        <increase variable="counts[pick([0, 2])]"/>
      </repeat>
      <log text="{count(seen)} {fang in seen} {counts[0] gt 0} {counts[1]} {counts[2] gt 0} {pick(units_in(yard))}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2 false true 0 true none
-->
