<!-- Approaches and departures alternate, with the range itself inside. -->
<map format="1" name="approach_and_depart">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_approaches near="fang" range="5"/></events>
    <actions><log text="{event.unit} approaches {event.near}"/></actions>
  </trigger>
  <trigger>
    <events><unit_departs near="fang" range="5"/></events>
    <actions><log text="{event.unit} departs"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="x" in="[54.9999, 55, 60, 65.0001, 70, 64]">
        <teleport unit="ann" to="point(x, 0)"/>
        <wait for="1s"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann approaches fang
3.000 ann departs
5.000 ann approaches fang
-->
