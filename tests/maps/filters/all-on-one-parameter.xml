<!-- Filters inside all, or joined by and, must all match one parameter. -->
<map format="1" name="all_on_one_parameter">
  <include file="../world.xml"/>
  <unit name="spy" type="marine" owner="blue" at="gate"/>
  <trigger name="long">
    <events>
      <unit_damaged>
        <all><filter param="unit" value="blue"/><filter param="unit" value="marine"/></all>
        <filter param="unit" value="bob"/>
      </unit_damaged>
    </events>
    <actions><log text="long {event.unit}"/></actions>
  </trigger>
  <trigger name="short">
    <events><unit_damaged unit="blue and marine"/></events>
    <actions><log text="short {event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><damage unit="all_units()" amount="1"/></actions>
  </trigger>
</map>
<!-- prints
0.000 long bob
0.000 long spy
0.000 short spy
-->
