<!-- A watch counts those in a region while they die one by one. -->
<map format="1" name="watch_on_a_region">
  <constant name="size" type="int" value="200"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf"/>
  <region name="hall"><circle x="0" y="0" radius="3000"/></region>
  <variable name="pack" type="group"/>
  <variable name="n" type="int"/>
  <variable name="begun" type="bool"/>
  <trigger>
    <events><map_starts/></events>
    <actions><create_unit type="wolf" owner="blue" at="random_point(hall)" count="size" into="pack"/><set variable="begun" to="true"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><for_each name="x" in="pack"><wait for="1ms"/><kill unit="x"/></for_each></actions>
  </trigger>
  <trigger>
    <events><becomes_true that="begun and count(units_in(hall)) == 0"/></events>
    <actions><increase variable="n"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2min"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- prints
120.000 1
-->
