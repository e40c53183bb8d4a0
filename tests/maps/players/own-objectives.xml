<!-- An objective is active while anyone's is, and else has the latest end. An end is final until it is added again. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <objective name="hunt"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <add_objective objective="hunt" text="Hunt"/>
      <fail_objective objective="hunt" to="red"/>
      <log text="{status(hunt)} {status(hunt, red)} {status(hunt, blue)}"/>
      <complete_objective objective="hunt" to="red"/>
      <show_progress objective="hunt" done="1" total="2"/>
      <complete_objective objective="hunt"/>
      <log text="{status(hunt)} {status(hunt, red)} {status(hunt, blue)}"/>
      <fail_objective objective="hunt"/>
      <log text="{status(hunt)} {status(hunt, red)} {status(hunt, blue)}"/>
      <add_objective objective="hunt" text="Again" to="red"/>
      <log text="{status(hunt)} {status(hunt, red)} {status(hunt, blue)}"/>
      <remove_objective objective="hunt" to="red"/>
      <log text="{status(hunt)} {status(hunt, red)} {status(hunt, blue)}"/>
      <remove_objective objective="hunt"/>
      <log text="{status(hunt)} {status(hunt, red)} {status(hunt, blue)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] objective hunt for red, blue: Hunt
[0.000] objective hunt failed for red
0.000 active failed active
[0.000] progress of hunt for blue: 1 of 2
[0.000] objective hunt completed
0.000 completed failed completed
0.000 completed failed completed
[0.000] objective hunt for red: Again
0.000 active active completed
[0.000] objective hunt removed for red
0.000 completed unknown completed
[0.000] objective hunt removed
0.000 unknown unknown unknown
-->
