<!-- Actions that give values, locals in blocks, list functions and translations. -->
<map format="1" name="values">
  <player name="red"/>
  <unit_type name="wolf" speed="3"><in lang="en">Grey wolf</in><in lang="zh">灰狼</in></unit_type>
  <unit name="ann" type="wolf" owner="red" at="point(0, 0)"/>
  <variable name="scores" type="int[]" value="[3, 1, 2]"/>
  <variable name="pack" type="group"/>
  <constant name="bounty" type="int[unit_type]" value="[wolf: 5]"/>
  <record name="wave"><field name="size" type="int"/><field name="gap" type="duration"/></record>
  <constant name="waves" type="wave[]" value="[wave(2, 5min), wave(4, 90s)]"/>
  <text name="tally">
    <param name="n" type="int"/>
    <in lang="en">{n} {plural(n, 'wolf', 'wolves')}</in>
    <in lang="zh">{n} 只狼</in>
  </text>
  <action name="twice" type="int">
    <param name="n" type="int"/>
    <actions><wait for="1s"/><return value="n * 2"/></actions>
  </action>
  <action name="say">
    <param name="what" type="text"/>
    <actions><wait for="1s"/><message text="{what}"/></actions>
  </action>
  <trigger name="main">
    <events><map_starts/></events>
    <actions>
      <append variable="pack" value="ann"/>
      <variable name="total" type="int" value="sum(scores) + bounty[wolf]" doc="So far."/>
      <call action="twice(total)" into="total"/>
      <call action="say(tally(total))" wait="false"/>
      <set variable="scores" to="take(sorted(scores, -it), 2) + shuffled(scores)"/>
      <discard variable="scores" index="index_of(scores, 3)"/>
      <set variable="pack.speed" to="wolf.speed + sum(pack.life)"/>
      <for name="i" from="2" to="1" step="-1"><log text="{mm_ss(i * 1min)}"/></for>
    </actions>
  </trigger>
</map>
