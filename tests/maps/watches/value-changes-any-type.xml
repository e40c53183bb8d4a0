<!-- value_changes compares any type by value. -->
<map format="1" name="value_changes_any_type">
  <include file="../world.xml"/>
  <variable name="list" type="int[]" value="[1]"/>
  <variable name="name" type="text" value="a"/>
  <trigger>
    <events><value_changes of="list"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="name"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="ann.position"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="list" to="[1]"/>
      <set variable="name" to="a"/>
      <teleport unit="ann" to="ann"/>
      <wait for="1s"/>
      <append variable="list" value="2"/>
      <set variable="name" to="{name}b"/>
      <teleport unit="ann" to="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 [1] to [1, 2]
2.000 a to ab
2.000 (0, 0) to (10, 0)
-->
