<!-- Behaviors start first, each a cascade; then map_starts is raised; then watches are tested. -->
<map format="1" name="start_order">
  <include file="../world.xml"/>
  <variable name="ready" type="bool" value="true"/>
  <trigger name="watcher">
    <events><becomes_true that="ready"/></events>
    <actions><log text="watch"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="map starts"/></actions>
  </trigger>
  <behavior name="greet">
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <log text="{self} starts"/>
        <raise event="ping(1)"/>
      </actions>
    </trigger>
    <trigger>
      <events><raised event="ping"/></events>
      <conditions><check that="self == one"/></conditions>
      <actions><log text="ping"/></actions>
    </trigger>
  </behavior>
  <unit name="one" type="wolf" owner="blue" at="gate"><behave as="greet"/></unit>
  <unit name="two" type="wolf" owner="blue" at="gate"><behave as="greet"/></unit>
</map>
<!-- prints
0.000 one starts
0.000 ping
0.000 two starts
0.000 ping
0.000 map starts
0.000 watch
-->
