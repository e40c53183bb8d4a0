<!-- A change to any field of a unit marks its watches. -->
<map format="1" name="unit_fields">
  <include file="../world.xml"/>
  <property name="mana" type="int" of="unit"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="ann.owner == blue"/>
      <log text="owner"/>
      <wait_until that="ann.mana == 1"/>
      <log text="property"/>
      <wait_until that="ann.life_percent le 50"/>
      <log text="life_percent"/>
      <wait_until that="distance(ann, gate) lt 1"/>
      <log text="position"/>
      <wait_until that="ann.hidden"/>
      <log text="hidden"/>
      <wait_until that="not ann.alive"/>
      <log text="gone"/>
      <wait_until that="ann.alive"/>
      <log text="back"/>
    </actions>
  </trigger>
  <trigger name="script">
    <events><after delay="1s"/></events>
    <actions>
      <set variable="ann.owner" to="blue"/>
      <wait for="1s"/>
      <increase variable="ann.mana"/>
      <wait for="1s"/>
      <set variable="ann.max_life" to="80"/>
      <wait for="1s"/>
      <teleport unit="ann" to="gate"/>
      <wait for="1s"/>
      <hide_unit unit="ann"/>
      <wait for="1s"/>
      <remove_unit unit="ann"/>
      <wait for="1s"/>
      <revive unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 owner
2.000 property
3.000 life_percent
4.000 position
5.000 hidden
6.000 gone
7.000 back
-->
