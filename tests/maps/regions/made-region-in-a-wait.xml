<!-- A wait can listen to a region that a local holds. -->
<map format="1" name="made_region_in_a_wait">
  <include file="../world.xml"/>
  <trigger name="listener">
    <events><map_starts/></events>
    <locals><variable name="trap" type="region" value="circle(gate, 1)"/></locals>
    <actions>
      <wait_for_event name="caught"><unit_enters region="trap"/></wait_for_event>
      <log text="{caught.unit}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><order unit="ann"><move to="gate"/></order></actions>
  </trigger>
</map>
<!-- prints
~4.500 ann
-->
