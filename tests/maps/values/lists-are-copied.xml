<!-- Assigning a list, or passing it to an action, copies it. -->
<map format="1" name="lists_are_copied">
  <variable name="a" type="int[]" value="[1, 2]"/>
  <variable name="b" type="int[]"/>
  <action name="spoil">
    <param name="list" type="int[]"/>
    <actions>
      <set variable="list[0]" to="7"/>
      <log text="{list}"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="b" to="a"/>
      <append variable="a" value="3"/>
      <set variable="b[1]" to="9"/>
      <call action="spoil(a)"/>
      <log text="{a} {b}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [7, 2, 3]
0.000 [1, 2, 3] [1, 9]
-->
