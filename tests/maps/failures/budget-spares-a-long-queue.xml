<!-- Each run in a queue wakes the next, which is no loop. -->
<map format="1" name="budget_spares_a_long_queue">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <trigger>
    <events><map_starts/></events>
    <actions><repeat times="40"><raise event="ping(0)"/></repeat></actions>
  </trigger>
  <trigger overlap="queue">
    <events><raised event="ping"/></events>
    <actions><if that="now lt 1s"><wait for="1s"/></if><repeat times="10"><increase variable="n"/></repeat></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- prints
2.000 400
-->
