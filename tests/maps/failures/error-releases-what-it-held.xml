<!-- A run that fails releases its label and its turn in the queue. -->
<map format="1" name="error_releases_what_it_held">
  <include file="../world.xml"/>
  <trigger name="faulty" overlap="queue">
    <events><raised event="ping"/></events>
    <actions><exclusive name="talk"><wait for="1s"/><log text="{1 / event.n}"/></exclusive></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(0)"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
</map>
<!-- fails naming faulty -->
<!-- prints
2.000 0.5
-->
