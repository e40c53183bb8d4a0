<!-- A bare name means an option only if nothing else has that name. -->
<map format="1" name="name_hides_option">
  <preset name="difficulty"><option name="easy"/><option name="hard"/></preset>
  <constant name="hard" type="difficulty" value="easy"/>
  <variable name="level" type="difficulty" value="hard"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{level} {difficulty.hard}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 easy hard
-->
