<!-- A property's first value comes from the unit, else its type, else the declaration. -->
<map format="1" name="property_first_values">
  <include file="../world.xml"/>
  <property name="bounty" type="int" value="1" of="unit"/>
  <unit_type name="ogre"><with property="bounty" value="10"/></unit_type>
  <unit name="grunt" type="ogre" owner="blue" at="gate"/>
  <unit name="chief" type="ogre" owner="blue" at="gate"><with property="bounty" value="100"/></unit>
  <variable name="made" type="unit"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="ogre" owner="blue" at="gate" into="made">
        <with property="bounty" value="chief.bounty + 1"/>
      </create_unit>
      <increase variable="ann.bounty"/>
      <log text="{bob.bounty} {ann.bounty} {grunt.bounty} {chief.bounty} {made.bounty}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1 2 10 100 101
-->
