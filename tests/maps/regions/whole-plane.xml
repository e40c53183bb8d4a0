<!-- A region may cover the whole plane. -->
<map format="1" name="whole_plane">
  <include file="../world.xml"/>
  <region name="everywhere"><rect x="-100000" y="-100000" width="200000" height="200000"/></region>
  <trigger>
    <events><unit_leaves region="everywhere"/></events>
    <actions><log text="{event.unit} {event.cause}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="ann" to="point(-100000, 100000)"/>
      <log text="{units_in(everywhere)}"/>
      <kill unit="bob"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [ann, bob, fang]
0.000 bob died
-->
