<!-- A list that a filter uses grows one unit at a time. -->
<map format="1" name="filtered_list_grows">
  <constant name="size" type="int" value="200"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf"/>
  <region name="hall"><circle x="0" y="0" radius="3000"/></region>
  <variable name="pack" type="group"/>
  <variable name="n" type="int"/>
  <variable name="marked" type="unit[]"/>
  <trigger>
    <events><map_starts/></events>
    <actions><create_unit type="wolf" owner="blue" at="random_point(hall)" count="size" into="pack"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><for_each name="x" in="pack"><append variable="marked" value="x"/><increase variable="n"/></for_each></actions>
  </trigger>
  <trigger>
    <events><unit_dies unit="marked"/></events>
    <actions><increase variable="n"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2min"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- prints
120.000 200
-->
