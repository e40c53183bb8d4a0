<!-- An error in a filter is reported, and the filter doesn't match. -->
<map format="1" name="in_a_filter">
  <include file="../world.xml"/>
  <trigger name="filtered">
    <events><unit_damaged><filter param="unit" function="not (event.source.life lt 0)"/></unit_damaged></events>
    <actions><log text="by {event.source}"/></actions>
  </trigger>
  <trigger name="bystander">
    <events><unit_damaged/></events>
    <actions><log text="bystander"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="ann" amount="1"/>
      <damage unit="ann" amount="1" source="fang"/>
    </actions>
  </trigger>
</map>
<!-- fails naming filtered -->
<!-- prints
0.000 bystander
0.000 by fang
0.000 bystander
-->
