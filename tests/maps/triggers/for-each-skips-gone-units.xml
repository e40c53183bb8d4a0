<!-- for_each skips the units that have gone since it began. -->
<map format="1" name="for_each_skips_gone_units">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for_each name="u" in="all_units()"><log text="{u}"/><wait for="1s"/></for_each></actions>
  </trigger>
  <trigger name="sniper">
    <events><after delay="500ms"/></events>
    <actions>
      <kill unit="bob"/>
      <create_unit type="wolf" owner="blue" at="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann
1.000 fang
-->
