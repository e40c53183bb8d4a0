<!-- A reset gives `once` another turn, ends the cooldown, and counts from now. The trigger's run goes on. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger name="bell" once="true">
    <events><after delay="2s"/></events>
    <actions><log text="bell"/></actions>
  </trigger>
  <trigger name="ouch" cooldown="1min">
    <events><unit_damaged/></events>
    <actions><log text="ouch"/><wait for="2s"/><log text="better"/></actions>
  </trigger>
  <trigger>
    <events><after delay="3s"/></events>
    <actions>
      <reset trigger="bell"/>
      <damage unit="u" amount="1"/>
      <wait for="1s"/>
      <reset trigger="bell"/>
      <reset trigger="ouch"/>
      <damage unit="u" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 bell
3.000 ouch
4.000 ouch
5.000 better
6.000 bell
6.000 better
-->
