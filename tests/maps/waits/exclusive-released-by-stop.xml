<!-- A stopped run releases its label, or its place in the line. -->
<map format="1" name="exclusive_released_by_stop">
  <trigger name="holder">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><wait for="1h"/></exclusive></actions>
  </trigger>
  <trigger name="second">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><log text="second"/></exclusive></actions>
  </trigger>
  <trigger name="third">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><log text="third"/></exclusive></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <stop trigger="second"/>
      <wait for="1s"/>
      <stop trigger="holder"/>
      <log text="stopped"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 stopped
2.000 third
-->
