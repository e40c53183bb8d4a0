<!-- Triggers start in file order, whatever the order in which they were bound or enabled. -->
<map format="1" name="file_order_after_rebinding">
  <include file="../world.xml"/>
  <variable name="a" type="unit"/>
  <variable name="c" type="unit"/>
  <trigger name="first">
    <events><unit_damaged unit="a"/></events>
    <actions><log text="first"/></actions>
  </trigger>
  <trigger name="second" enabled="false">
    <events><unit_damaged unit="ann"/></events>
    <actions><log text="second"/></actions>
  </trigger>
  <trigger name="third">
    <events><unit_damaged unit="c"/></events>
    <actions><log text="third"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="c" to="ann"/>
      <enable trigger="second"/>
      <set variable="a" to="ann"/>
      <damage unit="ann" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 first
0.000 second
0.000 third
-->
