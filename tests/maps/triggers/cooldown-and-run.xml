<!-- run neither obeys a cooldown nor begins one. -->
<map format="1" name="cooldown_and_run">
  <include file="../world.xml"/>
  <trigger name="shout" cooldown="10s">
    <events><raised event="ping"/></events>
    <actions><log text="shout"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="shout"/>
      <wait for="1s"/>
      <raise event="ping(1)"/>
      <wait for="1s"/>
      <raise event="ping(2)"/>
      <wait for="1s"/>
      <run trigger="shout"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 shout
1.000 shout
3.000 shout
-->
