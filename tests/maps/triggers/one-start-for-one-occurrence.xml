<!-- A trigger starts once for an occurrence that several of its events match. -->
<map format="1" name="one_start_for_one_occurrence">
  <include file="../world.xml"/>
  <trigger name="hurt">
    <events><unit_damaged unit="ann"/><unit_damaged unit="red"/><unit_damaged source="fang"/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="ann" amount="1" source="fang"/>
      <damage unit="bob" amount="1"/>
      <damage unit="fang" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann
0.000 bob
-->
