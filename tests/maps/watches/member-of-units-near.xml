<!-- A watch that asks whether one unit is near a point hears it come and go. -->
<map format="1" name="member_of_units_near">
  <include file="../world.xml"/>
  <trigger>
    <events><value_changes of="ann in units_near(gate, 2)"/></events>
    <actions><log text="{event.new}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><teleport unit="ann" to="gate"/><wait for="1s"/><teleport unit="ann" to="tower"/></actions>
  </trigger>
</map>
<!-- prints
1.000 true
2.000 false
-->
