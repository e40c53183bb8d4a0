<!-- A button is shown and hidden for the players named, with its text in their language. -->
<map format="1" name="buttons">
  <include file="../world.xml"/>
  <button name="build"/>
  <text name="label"><in lang="en">Build</in><in lang="de">Bauen</in></text>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="blue.language" to="de"/>
      <show_button button="build" text="{label}"/>
      <wait for="1s"/>
      <hide_button button="build" to="red"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] button build for red: Build
[0.000] button build for blue: Bauen
[1.000] button build hidden from red
-->
