<!-- Filters on different parameters must all match. -->
<map format="1" name="different_parameters">
  <include file="../world.xml"/>
  <trigger name="bitten">
    <events><unit_damaged unit="ann" source="wolf" amount="2"/></events>
    <actions><log text="{event.unit} {event.source} {event.amount}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="bob" amount="2" source="fang"/>
      <damage unit="ann" amount="2" source="bob"/>
      <damage unit="ann" amount="3" source="fang"/>
      <damage unit="ann" amount="2" source="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann fang 2
-->
