<!-- An error makes the whole of the conditions false, even under not or any, and spends no once. -->
<map format="1" name="in_conditions">
  <include file="../world.xml"/>
  <trigger name="guarded" once="true">
    <events><raised event="ping"/></events>
    <conditions><any><not><check that="1 / event.n gt 5"/></not><check that="event.n == 0"/></any></conditions>
    <actions><log text="{event.n}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(0)"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- fails naming guarded -->
<!-- prints
0.000 1
-->
