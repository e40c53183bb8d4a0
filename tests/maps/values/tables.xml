<!-- A table has one value for each option of a preset, written by name or in order. -->
<map format="1" name="tables">
  <preset name="difficulty"><option name="easy"/><option name="hard"/></preset>
  <variable name="lives" type="int[difficulty]" value="[hard: 3, easy: 9]"/>
  <constant name="pace" type="duration[difficulty]" value="[2s, 1s]"/>
  <variable name="blank" type="int[difficulty]"/>
  <variable name="level" type="difficulty" value="hard"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <increase variable="lives[level]"/>
      <log text="{lives} {pace[level]} {pace[easy]} {blank} {count(lives)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [easy: 9, hard: 4] 1s 2s [easy: 0, hard: 0] 2
-->
