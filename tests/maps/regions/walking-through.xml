<!-- One step raises its leaves, an enter and a leave for each region crossed, then its enters. -->
<map format="1" name="walking_through">
  <include file="../world.xml"/>
  <region name="goal"><rect x="0.9" y="-1" width="5" height="2"/></region>
  <region name="far_line"><rect x="0.6" y="-1" width="0.01" height="2"/></region>
  <region name="near_line"><rect x="0.3" y="-1" width="0.01" height="2"/></region>
  <region name="home"><circle x="0" y="0" radius="0.1"/></region>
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
    <actions>
      <set variable="ann.speed" to="1000"/>
      <order unit="ann"><move to="point(1, 0)"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
~0.050 leaves home walked
~0.050 enters far_line
~0.050 leaves far_line walked
~0.050 enters near_line
~0.050 leaves near_line walked
~0.050 enters goal
-->
