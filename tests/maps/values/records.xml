<!-- A record is made by name or by position, and its fields can be read and set. -->
<map format="1" name="records">
  <include file="../world.xml"/>
  <record name="squad"><field name="kind" type="unit_type"/><field name="size" type="int"/></record>
  <variable name="first" type="squad" value="squad(size: 8, kind: wolf)"/>
  <variable name="second" type="squad"/>
  <variable name="blank" type="squad"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="second" to="first"/>
      <increase variable="second.size"/>
      <set variable="first.kind" to="marine"/>
      <log text="{first} {second} {squad(wolf, 2).size} {blank}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 squad(kind: marine, size: 8) squad(kind: wolf, size: 9) 2 squad(kind: none, size: 0)
-->
