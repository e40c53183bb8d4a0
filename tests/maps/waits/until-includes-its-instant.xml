<!-- What is due at the instant given to until happens, and nothing later does. -->
<map format="1" name="until_includes_its_instant">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="2s"/>
      <log text="at the limit"/>
      <wait for="1ms"/>
      <log text="past it"/>
    </actions>
  </trigger>
</map>
<!-- until 2s -->
<!-- prints
2.000 at the limit
-->
