<!-- Disabling cancels every, and enabling counts from the start again. -->
<map format="1" name="every_restarts_when_enabled">
  <trigger name="beat">
    <events><every period="2s" first="1s"/></events>
    <actions><log text="beat"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="3.5s"/>
      <disable trigger="beat"/>
      <wait for="3s"/>
      <enable trigger="beat"/>
    </actions>
  </trigger>
</map>
<!-- until 10s -->
<!-- prints
1.000 beat
3.000 beat
7.500 beat
9.500 beat
-->
