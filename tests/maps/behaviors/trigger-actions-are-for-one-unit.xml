<!-- enable, disable, stop and run in a behavior act on that unit's triggers alone. -->
<map format="1" name="trigger_actions_are_for_one_unit">
  <include file="../world.xml"/>
  <behavior name="ticker">
    <trigger name="tick">
      <events><every period="1s"/></events>
      <actions><log text="{self} ticks"/></actions>
    </trigger>
    <trigger name="farewell">
      <actions><log text="{self} falls silent"/></actions>
    </trigger>
    <trigger name="hush">
      <events><unit_damaged unit="self"/></events>
      <actions>
        <disable trigger="tick"/>
        <run trigger="farewell"/>
      </actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="[ann, bob]" as="ticker"/>
      <wait for="1.5s"/>
      <damage unit="ann" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- until 2s -->
<!-- prints
1.000 ann ticks
1.000 bob ticks
1.500 ann falls silent
2.000 bob ticks
-->
