<!-- A label passes on if the run that it was handed to is stopped before it goes on. -->
<map format="1" name="exclusive_granted_then_stopped">
  <trigger name="holder">
    <events><map_starts/></events>
    <actions>
      <exclusive name="talk"><wait for="1s"/></exclusive>
      <stop trigger="second"/>
    </actions>
  </trigger>
  <trigger name="second">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><log text="second"/></exclusive></actions>
  </trigger>
  <trigger name="third">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><log text="third"/></exclusive></actions>
  </trigger>
</map>
<!-- prints
1.000 third
-->
