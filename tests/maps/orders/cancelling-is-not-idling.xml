<!-- An empty order raises no unit_idle. -->
<map format="1" name="cancelling_is_not_idling">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_idle/></events>
    <actions><log text="{event.unit} is idle"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="[ann, bob]"><hold for="2s"/></order>
      <wait for="1s"/>
      <order unit="[ann, fang]"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 bob is idle
-->
