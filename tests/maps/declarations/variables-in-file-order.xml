<!-- Variables get their values in file order, after the placed units exist. -->
<map format="1" name="variables_in_file_order">
  <include file="../world.xml"/>
  <variable name="first" type="int" value="2"/>
  <variable name="second" type="int" value="first * 10"/>
  <variable name="crowd" type="int" value="count(all_units())"/>
  <variable name="late_life" type="real" value="late.life"/>
  <unit name="late" type="wolf" owner="blue" at="far_away"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{second} {crowd} {late_life}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 20 4 80
-->
