<!-- revive gives a gone unit full life, with no unit_created and no old groups, and leaves the living alone. -->
<map format="1" name="revive">
  <include file="../world.xml"/>
  <variable name="team" type="group" value="[ann, bob]"/>
  <trigger name="born">
    <events><unit_created/></events>
    <actions><log text="created"/></actions>
  </trigger>
  <trigger name="died">
    <events><unit_dies/></events>
    <actions><log text="{event.unit} dies"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="ann"/>
      <damage unit="bob" amount="1"/>
      <remove_unit unit="fang"/>
      <wait for="1s"/>
      <revive unit="ann" at="gate"/>
      <revive unit="bob" at="gate"/>
      <revive unit="fang"/>
      <log text="{ann.alive} {ann.life} {ann.position} {team} {bob.life} {bob.position} {fang.alive} {fang.position}"/>
      <kill unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann dies
1.000 true 40 (10, 0) [bob] 39 (0, 40) true (60, 0)
1.000 ann dies
-->
