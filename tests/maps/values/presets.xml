<!-- An option may drop its preset's name where the type is known, and options compare by order. -->
<map format="1" name="presets">
  <preset name="difficulty"><option name="easy"/><option name="normal"/><option name="hard"/></preset>
  <preset name="boiled"><option name="hard"/><option name="soft"/></preset>
  <variable name="level" type="difficulty" value="normal"/>
  <variable name="egg" type="boiled" value="hard"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{level == normal} {level ge hard} {level gt easy} {egg lt soft}"/>
      <set variable="level" to="hard"/>
      <log text="{level} {level == difficulty.hard} {level in [difficulty.easy, difficulty.hard]}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true false true true
0.000 hard true true
-->
