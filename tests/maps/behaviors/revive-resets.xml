<!-- revive resets a unit's behaviors, sparing the run that revived it. -->
<map format="1" name="revive_resets">
  <include file="../world.xml"/>
  <behavior name="phoenix">
    <variable name="wounds" type="int"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions><log text="starts with {wounds}"/></actions>
    </trigger>
    <trigger>
      <events><unit_dies unit="self"/></events>
      <actions>
        <wait for="5s"/>
        <log text="another run of the old life"/>
      </actions>
    </trigger>
    <trigger>
      <events><unit_dies unit="self"/></events>
      <actions>
        <increase variable="wounds"/>
        <wait for="2s"/>
        <revive/>
        <log text="revived"/>
        <wait for="1s"/>
        <log text="spared"/>
      </actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="phoenix"/>
      <wait for="1s"/>
      <kill unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 starts with 0
3.000 revived
3.000 starts with 0
4.000 spared
-->
