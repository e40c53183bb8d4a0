<!-- Placed units exist at the start, without unit_created, unit_enters or unit_idle. -->
<map format="1" name="placed_units_raise_nothing">
  <include file="../world.xml"/>
  <unit name="inside" type="wolf" owner="blue" at="center(yard)"/>
  <trigger name="heard">
    <events><unit_created/><unit_enters/><unit_idle/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{all_units()} {units_in(yard)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 [ann, bob, fang, inside] [inside]
-->
