<!-- A watch that sets itself off is stopped, and doesn't start again by itself. -->
<map format="1" name="budget_ends_a_loop_of_watches">
  <variable name="turns" type="int"/>
  <variable name="noted" type="int"/>
  <trigger name="seesaw">
    <events><value_changes of="turns"/></events>
    <actions><increase variable="turns"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><increase variable="turns"/></actions>
  </trigger>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions>
      <set variable="noted" to="turns"/>
      <wait for="1s"/>
      <log text="{turns == noted}"/>
    </actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- fails naming seesaw -->
<!-- prints
2.000 true
-->
