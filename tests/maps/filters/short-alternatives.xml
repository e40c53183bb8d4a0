<!-- In the short form, or separates alternatives, and binds looser than and. -->
<map format="1" name="short_alternatives">
  <include file="../world.xml"/>
  <trigger name="either">
    <events><unit_damaged unit="ann or wolf"/></events>
    <actions><log text="either {event.unit}"/></actions>
  </trigger>
  <trigger name="mixed">
    <events><unit_damaged unit="bob or blue and wolf"/></events>
    <actions><log text="mixed {event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><damage unit="all_units()" amount="1"/></actions>
  </trigger>
</map>
<!-- prints
0.000 either ann
0.000 mixed bob
0.000 either fang
0.000 mixed fang
-->
