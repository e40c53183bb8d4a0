<!-- A map and a game keep the names that they gave things of their own before the language took them. -->
<map format="1" name="own_list_names">
  <include file="../world.xml"/>
  <use vocabulary="parts/own-variable.xml"/>
  <function name="sum" type="int" value="a + b"><param name="a" type="int"/><param name="b" type="int"/></function>
  <function name="each" type="int" value="1"/>
  <record name="joined"><field name="n" type="int"/></record>
  <variable name="take" type="int" value="1"/>
  <property name="tags" of="unit" type="int" value="6"/>
  <preset name="kind"><option name="speed"/></preset>
  <action name="show"><param name="kind" type="unit_type"/><actions><log text="{kind.speed}"/></actions></action>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <log text="{sum(1, each())} {take([8, 9], take)} {([joined(2)] + [joined(3)]).n} {ann.tags} {shuffled()}"/>
      <call action="show(wolf)"/>
      <variable slot="3"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2 [8] [2, 3] 6 4
0.000 speed
[0.000] action variable(slot: 3)
-->
