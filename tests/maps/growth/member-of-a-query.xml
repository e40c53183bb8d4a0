<!-- Each unit is looked for among those in a region. -->
<map format="1" name="member_of_a_query">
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
  <trigger>
    <events><after delay="1s"/></events>
    <actions><for_each name="x" in="pack"><if that="x in units_in(hall)"><increase variable="n"/></if></for_each></actions>
  </trigger>
  <trigger>
    <events><after delay="2min"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- prints
120.000 200
-->
