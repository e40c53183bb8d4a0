<!-- Each unit has its own copy of a list or group property. -->
<map format="1" name="list_properties">
  <include file="../world.xml"/>
  <property name="keys" type="int[]" value="[1]" of="unit"/>
  <property name="foes" type="group" of="unit"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <append variable="ann.keys" value="2"/>
      <append variable="ann.foes" value="[fang, bob]"/>
      <kill unit="fang"/>
      <log text="{ann.keys} {bob.keys} {ann.foes} {bob.foes}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [1, 2] [1] [bob] []
-->
