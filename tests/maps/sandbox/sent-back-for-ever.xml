<!-- A step ends for a unit that is teleported, however fast it is. -->
<map format="1" name="sent_back_for_ever">
  <include file="../world.xml"/>
  <variable name="trips" type="int"/>
  <trigger>
    <events><unit_enters region="yard"/></events>
    <actions><increase variable="trips"/><teleport unit="ann" to="point(0, 0)"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.speed" to="900000000000"/>
      <order unit="ann"><patrol path="[point(105, 105), gate]"/></order>
      <wait for="101ms"/>
      <log text="{trips ge 2 and trips le 4}"/>
    </actions>
  </trigger>
</map>
<!-- until 101ms -->
<!-- prints
0.101 true
-->
