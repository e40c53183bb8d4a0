<!-- A bool attribute of a declaration is an expression. -->
<map format="1" name="bool_attributes_are_expressions">
  <constant name="testing" type="bool" value="false"/>
  <trigger name="cheat" enabled="testing">
    <events><map_starts/></events>
    <actions><log text="cheat"/></actions>
  </trigger>
  <trigger name="honest" enabled="not testing">
    <events><map_starts/></events>
    <actions><log text="honest"/></actions>
  </trigger>
</map>
<!-- prints
0.000 honest
-->
