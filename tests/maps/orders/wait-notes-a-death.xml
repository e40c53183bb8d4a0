<!-- on_failure runs if a unit went meanwhile, once the others are idle. -->
<map format="1" name="wait_notes_a_death">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="units_of(red)"><hold for="3s"/></order>
      <wait_for_orders unit="units_of(red)"><on_failure><log text="lost one"/></on_failure></wait_for_orders>
      <log text="goes on"/>
    </actions>
  </trigger>
  <trigger name="sniper">
    <events><after delay="1s"/></events>
    <actions><kill unit="ann"/></actions>
  </trigger>
</map>
<!-- prints
3.000 lost one
3.000 goes on
-->
