<!-- A teleport raises nothing for the regions on the way. -->
<map format="1" name="teleport_crosses_nothing">
  <include file="../world.xml"/>
  <region name="between"><rect x="4" y="-5" width="2" height="10"/></region>
  <trigger>
    <events><unit_enters/><unit_leaves/></events>
    <actions><log text="{event.region}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="ann" to="gate"/>
      <log text="{ann.position}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 (10, 0)
-->
