<!-- stop ends the current run too, even from inside an action that it called. -->
<map format="1" name="stop_itself">
  <action name="give_up">
    <actions>
      <stop trigger="play"/>
      <log text="rest of the action"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="before"/>
      <call action="give_up()"/>
      <log text="rest of the trigger"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 before
-->
