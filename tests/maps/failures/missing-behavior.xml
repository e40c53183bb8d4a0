<!-- Reading the variable of a behavior that the unit lacks is a run error. -->
<map format="1" name="missing_behavior">
  <include file="../world.xml"/>
  <behavior name="guard">
    <variable name="alerts" type="int"/>
  </behavior>
  <trigger name="reader">
    <events><map_starts/></events>
    <actions>
      <log text="{has_behavior(ann, guard)}"/>
      <log text="{ann.guard.alerts}"/>
    </actions>
  </trigger>
</map>
<!-- fails naming reader -->
<!-- prints
0.000 false
-->
