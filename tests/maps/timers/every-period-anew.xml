<!-- The period is evaluated anew each time that it is scheduled. -->
<map format="1" name="every_period_anew">
  <variable name="pace" type="duration" value="1s"/>
  <trigger name="beat">
    <events><every period="pace"/></events>
    <actions><log text="beat"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1.5s"/>
      <set variable="pace" to="3s"/>
    </actions>
  </trigger>
</map>
<!-- until 9s -->
<!-- prints
1.000 beat
2.000 beat
5.000 beat
8.000 beat
-->
