<!-- A group is passed to an action that only reads it. -->
<map format="1" name="group_as_argument">
  <constant name="size" type="int" value="200"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf"/>
  <region name="hall"><circle x="0" y="0" radius="3000"/></region>
  <variable name="pack" type="group"/>
  <variable name="n" type="int"/>
  <trigger>
    <events><map_starts/></events>
    <actions><create_unit type="wolf" owner="blue" at="random_point(hall)" count="size" into="pack"/></actions>
  </trigger>
  <action name="look">
    <param name="among" type="group"/>
    <param name="who" type="unit"/>
    <actions><if that="who in among"><increase variable="n"/></if></actions>
  </action>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><for_each name="x" in="pack"><call action="look(pack, x)"/></for_each></actions>
  </trigger>
  <trigger>
    <events><after delay="2min"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- prints
120.000 200
-->
