<!-- One move raises its leaves, then its enters, each in the regions' file order. -->
<map format="1" name="leaves_then_enters">
  <include file="../world.xml"/>
  <region name="new_small"><circle x="10" y="20" radius="1"/></region>
  <region name="old_large"><circle x="0" y="0" radius="5"/></region>
  <region name="both"><circle x="0" y="0" radius="30"/></region>
  <region name="old_small"><circle x="0" y="0" radius="1"/></region>
  <region name="new_large"><circle x="10" y="20" radius="5"/></region>
  <trigger>
    <events><unit_enters/></events>
    <actions><log text="enters {event.region}"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves/></events>
    <actions><log text="leaves {event.region} {event.cause}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><teleport unit="ann" to="tower"/></actions>
  </trigger>
</map>
<!-- prints
0.000 leaves old_large teleported
0.000 leaves old_small teleported
0.000 enters new_small
0.000 enters new_large
-->
