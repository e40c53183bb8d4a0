<!-- A raised event holds the values that its arguments had when it was raised. -->
<map format="1" name="event_arguments_are_copied">
  <event name="report"><param name="list" type="int[]"/><param name="note" type="text" value="plain"/></event>
  <variable name="numbers" type="int[]" value="[1]"/>
  <trigger name="hear">
    <events><raised event="report"/></events>
    <actions><log text="{event.list} {event.note}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="report(numbers)"/>
      <append variable="numbers" value="2"/>
      <raise event="report(note: 'second', list: numbers)"/>
      <clear variable="numbers"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [1] plain
0.000 [1, 2] second
-->
