<!-- value_changes takes its first value when armed, and reports old and new once for a cascade. -->
<map format="1" name="value_changes">
  <variable name="gold" type="int" value="5"/>
  <trigger name="report">
    <events><value_changes of="gold"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <increase variable="gold"/>
      <increase variable="gold"/>
      <wait for="1s"/>
      <set variable="gold" to="7"/>
      <wait for="1s"/>
      <disable trigger="report"/>
      <set variable="gold" to="20"/>
      <enable trigger="report"/>
      <wait for="1s"/>
      <set variable="gold" to="0"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 5 to 7
4.000 20 to 0
-->
