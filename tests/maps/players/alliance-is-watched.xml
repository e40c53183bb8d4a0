<!-- Changes of team and of alliance mark the watches that asked about them. -->
<map format="1" name="alliance_is_watched">
  <include file="../world.xml"/>
  <trigger name="report">
    <events><value_changes of="is_enemy(red, blue)"/></events>
    <actions><log text="{event.new}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="blue.neutral" to="true"/>
      <wait for="1s"/>
      <set_alliance player="blue" with="red" stance="enemy"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 false
2.000 true
-->
