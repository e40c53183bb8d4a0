<!-- What players see is printed in another form than the log, and each is one line. -->
<map format="1" name="players_output">
  <include file="../world.xml"/>
  <objective name="hold_out"/>
  <objective name="rescue"/>
  <button name="build"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <message text="Hello"/>
      <message text="Hello" to="blue"/>
      <add_objective objective="hold_out" text="Hold out" to="red"/>
      <add_objective objective="rescue" text="Rescue bob"/>
      <show_button button="build" text="Build" to="red"/>
      <log text="one&#10;line"/>
      <wait for="1.5s"/>
      <complete_objective objective="hold_out"/>
      <fail_objective objective="rescue"/>
      <hide_button button="build" to="red"/>
      <end_game winner="red"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] message to red, blue: Hello
[0.000] message to blue: Hello
[0.000] objective hold_out for red: Hold out
[0.000] objective rescue for red, blue: Rescue bob
[0.000] button build for red: Build
0.000 one\nline
[1.500] objective hold_out completed
[1.500] objective rescue failed
[1.500] button build hidden from red
-->
