<!-- A removed unit's behavior ends without hearing a death. -->
<map format="1" name="removal">
  <include file="../world.xml"/>
  <behavior name="mortal">
    <trigger>
      <events><every period="2s"/></events>
      <actions><log text="heartbeat"/></actions>
    </trigger>
    <trigger>
      <events><unit_dies unit="self"/></events>
      <actions><log text="dies"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="mortal"/>
      <wait for="3s"/>
      <remove_unit unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 heartbeat
-->
