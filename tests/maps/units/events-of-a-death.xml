<!-- A death raises unit_dies, its leaves, its started orders' ends and its departures, in that order. -->
<map format="1" name="events_of_a_death">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_departs unit="ann" near="bob" range="5"/></events>
    <actions><log text="departs"/></actions>
  </trigger>
  <trigger>
    <events><order_ends unit="ann"/></events>
    <actions><log text="{event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves unit="ann"/></events>
    <actions><log text="leaves {event.region} {event.cause}"/></actions>
  </trigger>
  <trigger>
    <events><unit_dies unit="ann"/></events>
    <actions><log text="dies"/></actions>
  </trigger>
  <trigger>
    <events><unit_idle unit="ann"/></events>
    <actions><log text="idle"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="[ann, bob]" to="center(yard)"/>
      <order unit="ann"><hold for="10s"/><hold for="10s"/></order>
      <wait for="1s"/>
      <kill unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 dies
1.000 leaves yard died
1.000 hold cancelled
1.000 departs
-->
