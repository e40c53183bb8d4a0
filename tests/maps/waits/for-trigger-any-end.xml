<!-- A return, a restart and a stop are all ends. -->
<map format="1" name="for_trigger_any_end">
  <trigger name="job" overlap="restart">
    <actions>
      <if that="now == 1s"><return/></if>
      <wait for="1h"/>
    </actions>
  </trigger>
  <trigger name="listener">
    <events><map_starts/></events>
    <actions><repeat times="3"><wait_for_trigger trigger="job" until="ends"/><log text="ended"/></repeat></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="3"><wait for="1s"/><run trigger="job"/></repeat>
      <wait for="1s"/>
      <stop trigger="job"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ended
3.000 ended
4.000 ended
-->
