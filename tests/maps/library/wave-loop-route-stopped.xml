<!-- A wave goes out and back. It is stopped just after it sets out, which is near the end of its route too. It
     must be sent on. -->
<map format="1" name="wave_loop_route_stopped">
  <include library="wave_spawner"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="rat" max_life="10" speed="2" damage="1" range="1"/>
  <unit_type name="nest" max_life="100" speed="0"/>
  <unit name="den" type="nest" owner="blue" at="point(1, 5)"><behave as="wave_spawner([wave_of(rat, 2), wave_of(rat, 1)], [point(20, 5), point(1, 6)], 1s)"/></unit>
  <variable name="far" type="bool"/>
  <trigger>
    <events><becomes_true that="count(units_near(point(20, 5), 2)) gt 0"/></events>
    <actions><set variable="far" to="true"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1.2s"/></events>
    <actions><order unit="units_of(rat)"/><wait for="1s"/><order unit="units_of(rat)"/></actions>
  </trigger>
  <trigger>
    <events><after delay="40s"/></events>
    <actions><log text="went round: {far}"/></actions>
  </trigger>
</map>
<!-- until 40s -->
<!-- prints
40.000 went round: true
-->
