<!-- A variable that holds none doesn't match, not even a parameter that is none. -->
<map format="1" name="none_matches_nothing">
  <include file="../world.xml"/>
  <variable name="culprit" type="unit"/>
  <trigger name="blamed">
    <events><unit_damaged source="culprit"/></events>
    <actions><log text="by culprit"/></actions>
  </trigger>
  <trigger name="by_red">
    <events><unit_damaged source="red"/></events>
    <actions><log text="by red"/></actions>
  </trigger>
  <trigger name="by_any">
    <events><unit_damaged source="any"/></events>
    <actions><log text="by {event.source}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><damage unit="ann" amount="1"/></actions>
  </trigger>
</map>
<!-- prints
0.000 by none
-->
