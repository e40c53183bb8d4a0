<!-- A dormant unit's own timer stands still for its watches, and the map's doesn't. -->
<map format="1" name="watched_remaining_dormant">
  <include file="../world.xml"/>
  <timer name="bomb"/>
  <behavior name="sentry">
    <timer name="shift"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions><start_timer timer="shift" for="5s"/><wait_until that="remaining(shift) le 3s"/><log text="own"/></actions>
    </trigger>
    <trigger><events><becomes_true that="remaining(bomb) le 7s"/></events><actions><log text="the map's"/></actions></trigger>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <start_timer timer="bomb" for="10s"/>
      <attach unit="ann" as="sentry"/>
      <wait for="1s"/>
      <set variable="ann.dormant" to="true"/>
      <wait for="4s"/>
      <set variable="ann.dormant" to="false"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.000 the map's
6.000 own
-->
