<!-- A made region raises events while a filter is bound to it; units already inside raise no enter. -->
<map format="1" name="made_region_events">
  <include file="../world.xml"/>
  <variable name="trap" type="region"/>
  <trigger>
    <events><unit_enters region="trap"/></events>
    <actions><log text="{event.unit} enters {event.region}"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves region="trap"/></events>
    <actions><log text="{event.unit} leaves"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="trap" to="circle(ann, 2)"/>
      <wait for="1s"/>
      <teleport unit="bob" to="point(1, 0)"/>
      <teleport unit="ann" to="gate"/>
      <wait for="1s"/>
      <set variable="trap" to="circle(tower, 1)"/>
      <teleport unit="bob" to="gate"/>
      <wait for="1s"/>
      <teleport unit="bob" to="tower"/>
      <wait for="1s"/>
      <clear variable="trap"/>
      <teleport unit="bob" to="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 bob enters circle((0, 0), 2)
1.000 ann leaves
3.000 bob enters circle((10, 20), 1)
-->
