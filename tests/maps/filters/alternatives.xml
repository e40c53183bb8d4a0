<!-- Filters on one parameter are alternatives, of any kinds, and start the trigger once. -->
<map format="1" name="alternatives">
  <include file="../world.xml"/>
  <variable name="hero" type="unit" value="ann"/>
  <trigger name="hurt">
    <events>
      <unit_damaged>
        <filter param="unit" value="ann"/>
        <filter param="unit" variable="hero"/>
        <filter param="unit" function="event.amount gt 5"/>
      </unit_damaged>
    </events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <damage unit="all_units()" amount="1"/>
      <damage unit="fang" amount="6"/>
      <damage unit="ann" amount="6"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann
0.000 fang
0.000 ann
-->
