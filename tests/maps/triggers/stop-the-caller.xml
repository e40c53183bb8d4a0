<!-- A run that stops its caller goes on, and the caller doesn't. -->
<map format="1" name="stop_the_caller">
  <trigger name="child">
    <actions>
      <stop trigger="play"/>
      <log text="child goes on"/>
      <wait for="1s"/>
      <log text="child ends"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="child"/>
      <log text="caller goes on"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 child goes on
1.000 child ends
-->
