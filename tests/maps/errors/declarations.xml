<!-- Declarations that clash, need themselves, or have no value yet. -->
<map format="1" name="declarations">
  <include file="../world.xml"/>
  <variable name="red" type="int"/> <!-- error: twice -->
  <variable name="now" type="int"/> <!-- error: keyword -->
  <variable name="2nd" type="int"/> <!-- error: digit -->
  <variable name="my gold" type="int"/> <!-- error: space -->
  <variable name="sum" type="int" value="now + 2nd + my gold"/>
  <constant name="hen" type="int" value="egg + 1"/>
  <constant name="egg" type="int" value="hen + 1"/> <!-- error: itself -->
  <record name="tree"><field name="branches" type="tree[]"/></record> <!-- error: itself -->
  <record name="pair"><field name="a" type="int"/><field name="a" type="int"/></record> <!-- error: twice -->
  <variable name="early" type="int" value="late"/> <!-- error: order -->
  <variable name="late" type="int"/>
  <constant name="fixed" type="int" value="late + 1"/> <!-- error: variable -->
  <constant name="lucky" type="int" value="random(1, 6)"/> <!-- error: random -->
  <constant name="crew" type="group" value="[ann]"/> <!-- error: group -->
  <constant name="nought" type="real" value="1 / 0"/> <!-- error: zero -->
  <constant name="huge" type="int" value="9223372036854775807 + 1"/> <!-- error: large -->
  <constant name="past" type="int" value="[1, 2][2]"/> <!-- error: index -->
  <function name="forever" type="int" value="forever(n + 1)"><param name="n" type="int"/></function>
  <constant name="endless" type="int" value="forever(0)"/> <!-- error: deep -->
  <unit_type name="ghost" max_life="0"/> <!-- error: above -->
  <unit_type name="scout" tags="infantry, flyng"/> <!-- error: flyng -->
  <unit_type name="twin" speed="1"><with property="speed" value="2"/></unit_type> <!-- error: twice -->
  <unit name="first" type="marine" owner="blue" at="second"/> <!-- error: earlier -->
  <unit name="second" type="marine" owner="blue" at="point(late, 0)"/> <!-- error: <constant> -->
  <unit name="third" type="marine" owner="blue" at="gate"><with property="alive" value="false"/></unit> <!-- error: set -->
  <property name="gold" of="players" type="int"/> <!-- error: 'player' -->
  <function name="wealth" type="int" value="blue.gold"/>
  <region name="pit"><circle x="0" y="0" radius="-1"/></region> <!-- error: negative -->
  <terrain width="2" height="2"><row>.x</row></terrain> <!-- error: '#' -->
  <terrain width="2" height="2"/> <!-- error: one -->
  <trigger name="play" overlap="queued"/> <!-- error: 'queue' -->
</map>
