<!-- into adds to a group or sets a unit variable, and a count of 0 creates nothing. -->
<map format="1" name="create_into">
  <include file="../world.xml"/>
  <variable name="pack" type="group" value="[fang]"/>
  <variable name="last" type="unit"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="gate" count="2" into="pack"/>
      <create_unit type="wolf" owner="blue" at="gate" count="0" into="pack"/>
      <create_unit type="wolf" owner="blue" at="gate" count="2" into="last"/>
      <log text="{pack} {last}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [fang, wolf#4, wolf#5] wolf#7
-->
