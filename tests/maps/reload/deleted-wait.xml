<!-- Only the run whose wait is deleted ends, and the report says whom it was about. -->
<map format="1">
  <player name="red"/>
  <unit_type name="wolf"/>
  <unit name="ann" type="wolf" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="wolf" owner="red" at="point(1, 0)"/>
  <trigger name="respawn">
    <events><unit_dies/></events>
    <actions><log text="down"/><wait for="1s"/><log text="mourned"/><wait for="9s"/><log text="{event.unit} is back"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1ms"/></events>
    <actions><kill unit="ann"/><wait for="1.5s"/><kill unit="bob"/></actions>
  </trigger>
</map>
<!-- edited at 2s
<wait for="9s"/>

-->
<!-- reports dropped a run of the trigger 'respawn', whose <wait> (statement 4) is gone, for ann -->
<!-- prints
0.001 down
1.001 mourned
1.501 down
2.501 mourned
2.501 bob is back
-->
