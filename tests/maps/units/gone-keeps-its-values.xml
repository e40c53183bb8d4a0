<!-- A gone unit keeps its last values while anything refers to it, however many units come and go. -->
<map format="1" name="gone_keeps_its_values">
  <include file="../world.xml"/>
  <property name="bounty" type="int" of="unit"/>
  <variable name="old" type="unit"/>
  <variable name="passing" type="group"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="gate" into="old"><with property="bounty" value="7"/></create_unit>
      <damage unit="old" amount="5"/>
      <remove_unit unit="old"/>
      <repeat times="5">
        <wait for="1s"/>
        <create_unit type="marine" owner="red" at="tower" count="500" into="passing"/>
        <remove_unit unit="passing"/>
      </repeat>
      <log text="{old} {old.alive} {old.type} {old.owner} {old.position} {old.life} {old.bounty}"/>
    </actions>
  </trigger>
</map>
<!-- prints
5.000 wolf#4 false wolf blue (10, 0) 75 7
-->
