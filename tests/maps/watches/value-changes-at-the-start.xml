<!-- A change made by a map_starts trigger is a change, as watches are armed before it. -->
<map format="1" name="value_changes_at_the_start">
  <variable name="gold" type="int" value="5"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><set variable="gold" to="6"/></actions>
  </trigger>
  <trigger name="report">
    <events><value_changes of="gold"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 5 to 6
-->
