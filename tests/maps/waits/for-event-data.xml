<!-- wait_for_event's name reads the event that came, and event stays the one that started the run. -->
<map format="1" name="for_event_data">
  <include file="../world.xml"/>
  <trigger name="listener">
    <events><raised event="ping"/></events>
    <actions>
      <wait_for_event name="hit"><unit_damaged unit="bob"/></wait_for_event>
      <wait for="1s"/>
      <log text="{event.n}: {hit.unit} took {hit.amount} from {hit.source}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(7)"/>
      <wait for="1s"/>
      <damage unit="ann" amount="1"/>
      <damage unit="bob" amount="2" source="fang"/>
      <damage unit="bob" amount="3"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 7: bob took 2 from fang
-->
