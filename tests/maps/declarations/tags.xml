<!-- A unit type's tags have spaces or commas between them. -->
<map format="1" name="tags">
  <include file="../world.xml"/>
  <tag name="flying"/>
  <tag name="armored"/>
  <unit_type name="drone" tags="flying armored"/>
  <unit_type name="jumper" tags="infantry, flying"/>
  <unit name="buzz" type="drone" owner="red" at="gate"/>
  <unit name="hop" type="jumper" owner="red" at="gate"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{units_of(flying)} {units_of(armored)} {units_of(infantry)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 [buzz, hop] [buzz] [ann, bob, hop]
-->
