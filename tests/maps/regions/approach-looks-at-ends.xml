<!-- A unit that passes right by within one move doesn't approach. -->
<map format="1" name="approach_looks_at_ends">
  <include file="../world.xml"/>
  <trigger name="notice">
    <events><unit_approaches near="bob" range="1"/></events>
    <actions><log text="approaches"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="bob" to="point(5, 0)"/>
      <set variable="ann.speed" to="1000"/>
      <order unit="ann"><move to="gate"/></order>
      <wait_for_orders unit="ann"/>
      <log text="arrived"/>
    </actions>
  </trigger>
</map>
<!-- prints
~0.050 arrived
-->
