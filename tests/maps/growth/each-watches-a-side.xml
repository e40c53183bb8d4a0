<!-- Each unit waits to come near a side that has no units. -->
<map format="1" name="each_watches_a_side">
  <constant name="size" type="int" value="200"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf"/>
  <region name="hall"><circle x="0" y="0" radius="3000"/></region>
  <variable name="pack" type="group"/>
  <variable name="n" type="int"/>
  <behavior name="b">
    <trigger>
      <events><unit_approaches unit="self" near="red" range="1"/></events>
      <actions><increase variable="n"/></actions>
    </trigger>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions><create_unit type="wolf" owner="blue" at="random_point(hall)" count="size" into="pack"/><attach unit="pack" as="b"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2min"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- prints
120.000 0
-->
