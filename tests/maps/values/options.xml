<!-- options lists a preset's options, as a constant. -->
<map format="1" name="options_of_a_preset">
  <preset name="level"><option name="easy"/><option name="fair"/><option name="hard"/></preset>
  <constant name="tough" type="level[]" value="options(level) where it ge fair"/>
  <constant name="lives" type="int[level]" value="[9, 3, 5]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{options(level)} {tough} {lowest(options(level), lives[it])} {options(outcome)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 [easy, fair, hard] [fair, hard] fair [done, failed, cancelled]
-->
