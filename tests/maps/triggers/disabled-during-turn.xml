<!-- A trigger that an earlier one disables doesn't start, though the event had reached it. -->
<map format="1" name="disabled_during_turn">
  <include file="../world.xml"/>
  <trigger name="first">
    <events><raised event="ping"/></events>
    <actions><disable trigger="second"/></actions>
  </trigger>
  <trigger name="second">
    <events><raised event="ping"/></events>
    <actions><log text="second"/></actions>
  </trigger>
  <trigger name="third">
    <events><raised event="ping"/></events>
    <actions><log text="third"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><raise event="ping(1)"/></actions>
  </trigger>
</map>
<!-- prints
0.000 third
-->
