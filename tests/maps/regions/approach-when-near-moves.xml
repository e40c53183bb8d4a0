<!-- A unit approaches and departs when near moves, and when it is hidden and shown. -->
<map format="1" name="approach_when_near_moves">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_approaches near="fang" range="5"/></events>
    <actions><log text="{event.unit} approaches"/></actions>
  </trigger>
  <trigger>
    <events><unit_departs near="fang" range="5"/></events>
    <actions><log text="{event.unit} departs"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <teleport unit="fang" to="ann"/>
      <wait for="1s"/>
      <teleport unit="fang" to="bob"/>
      <wait for="1s"/>
      <hide_unit unit="bob"/>
      <wait for="1s"/>
      <show_unit unit="bob"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann approaches
2.000 ann departs
2.000 bob approaches
3.000 bob departs
4.000 bob approaches
-->
