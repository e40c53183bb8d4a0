<!-- An objective is unknown, then active, then completed or failed, and can be watched. -->
<map format="1" name="objectives">
  <include file="../world.xml"/>
  <objective name="escape"/>
  <objective name="rescue"/>
  <trigger name="report">
    <events><value_changes of="status(escape)"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <add_objective objective="escape" text="Escape" to="red"/>
      <add_objective objective="rescue" text="Rescue {bob}" to="blue"/>
      <wait for="1s"/>
      <complete_objective objective="escape"/>
      <fail_objective objective="rescue"/>
      <log text="{status(rescue)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] objective escape for red: Escape
[0.000] objective rescue for blue: Rescue bob
0.000 unknown to active
[1.000] objective escape completed
[1.000] objective rescue failed
1.000 failed
1.000 active to completed
-->
