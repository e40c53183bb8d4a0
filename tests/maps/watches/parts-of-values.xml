<!-- Setting an element or a field, appending and clearing all mark a watch. -->
<map format="1" name="parts_of_values">
  <include file="../world.xml"/>
  <record name="bag"><field name="coins" type="int"/></record>
  <variable name="bags" type="bag[]" value="[bag(0)]"/>
  <property name="gold" type="int" of="player"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="bags[0].coins == 1"/>
      <log text="field"/>
      <wait_until that="count(bags) == 2"/>
      <log text="append"/>
      <wait_until that="count(bags) == 0"/>
      <log text="clear"/>
      <wait_until that="red.gold gt 0"/>
      <log text="player"/>
    </actions>
  </trigger>
  <trigger name="script">
    <events><after delay="1s"/></events>
    <actions>
      <increase variable="bags[0].coins"/>
      <wait for="1s"/>
      <append variable="bags" value="bag(5)"/>
      <wait for="1s"/>
      <clear variable="bags"/>
      <wait for="1s"/>
      <increase variable="red.gold"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 field
2.000 append
3.000 clear
4.000 player
-->
