<!-- The triggers that an event reaches start in file order, each running to its first wait. -->
<map format="1" name="file_order">
  <trigger name="zulu">
    <events><map_starts/></events>
    <actions>
      <log text="zulu"/>
      <wait for="1s"/>
      <log text="zulu again"/>
    </actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions><log text="nameless"/></actions>
  </trigger>
  <trigger name="alpha">
    <events><map_starts/></events>
    <actions><log text="alpha"/></actions>
  </trigger>
</map>
<!-- prints
0.000 zulu
0.000 nameless
0.000 alpha
1.000 zulu again
-->
