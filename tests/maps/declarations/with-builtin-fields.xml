<!-- with sets any settable field, and life starts at max_life unless it is set. -->
<map format="1" name="with_builtin_fields">
  <include file="../world.xml"/>
  <unit name="giant" type="marine" owner="red" at="gate">
    <with property="max_life" value="400"/>
    <with property="speed" value="0.5"/>
  </unit>
  <unit name="wounded" type="marine" owner="red" at="gate"><with property="life" value="5"/></unit>
  <unit name="ghost" type="marine" owner="red" at="center(yard)"><with property="hidden" value="true"/></unit>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{giant.life} {giant.speed} {wounded.life} {wounded.max_life} {units_in(yard)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 400 0.5 5 40 []
-->
