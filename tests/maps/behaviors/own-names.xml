<!-- Names in a behavior are its own, and hide the map's. -->
<map format="1" name="own_names">
  <include file="../world.xml"/>
  <variable name="level" type="int" value="1"/>
  <behavior name="first">
    <variable name="level" type="int" value="10"/>
    <function name="twice" type="int" value="level * 2"/>
    <action name="report">
      <actions><log text="{self} {twice()}"/></actions>
    </action>
    <trigger name="begin">
      <events><behavior_starts/></events>
      <actions><call action="report()"/></actions>
    </trigger>
  </behavior>
  <behavior name="second">
    <variable name="level" type="text" value="high"/>
    <trigger name="begin">
      <events><behavior_starts/></events>
      <actions><log text="{self} {level}"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="first"/>
      <attach unit="ann" as="second"/>
      <log text="{level}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1
0.000 ann 20
0.000 ann high
-->
