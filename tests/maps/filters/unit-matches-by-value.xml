<!-- A unit matches itself, its type, its owner, its tag and a region that it stands in. -->
<map format="1" name="unit_matches_by_value">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_damaged><filter param="unit" value="bob"/></unit_damaged></events>
    <actions><log text="itself {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged><filter param="unit" value="wolf"/></unit_damaged></events>
    <actions><log text="type {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged><filter param="unit" value="red"/></unit_damaged></events>
    <actions><log text="owner {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged><filter param="unit" preset="infantry"/></unit_damaged></events>
    <actions><log text="tag {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged><filter param="unit" value="yard"/></unit_damaged></events>
    <actions><log text="region {event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="fang" to="center(yard)"/>
      <damage unit="all_units()" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 owner ann
0.000 tag ann
0.000 itself bob
0.000 owner bob
0.000 tag bob
0.000 type fang
0.000 region fang
-->
