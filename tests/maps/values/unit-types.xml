<!-- A unit type has fields and tags, and unit types and tags index tables. -->
<map format="1" name="unit_types">
  <include file="../world.xml"/>
  <tag name="flying"/>
  <property name="bounty" of="unit" type="int" value="1"/>
  <constant name="twice" type="real" value="2 * bat.speed + wolf.bounty"/>
  <unit_type name="bat" speed="9" max_life="wolf.max_life / 4" tags="flying infantry">
    <with property="bounty" value="5"/>
    <behave as="hunter(bat.range)"/>
  </unit_type>
  <behavior name="hunter"><param name="reach" type="real"/></behavior>
  <constant name="price" type="int[unit_type]" value="[bat: 30, marine: 10]"/>
  <variable name="kills" type="int[unit_type]"/>
  <variable name="seen" type="group[tag]"/>
  <variable name="kind" type="unit_type" value="bat"/>
  <trigger>
    <events><unit_dies/></events>
    <actions><increase variable="kills[event.unit.type]"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <set variable="fang.speed" to="1"/>
      <log text="{twice} {kind.max_life} {kind.bounty} {fang.type.speed} {options(unit_type).cooldown}"/>
      <log text="{kind.tags} {fang.tags} {ann.tags} {kind in flying} {wolf in flying} {infantry in marine.tags}"/>
      <for_each name="t" in="bob.tags"><append variable="seen[t]" value="bob"/></for_each>
      <kill unit="[ann, fang]"/>
      <wait for="1s"/>
      <log text="{price[kind]} {price[wolf]} {kills} {sum(kills)} {seen}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 19 20 5 4 [1s, 2s, 1s]
0.000 [flying, infantry] [] [infantry] true false true
1.000 30 0 [marine: 1, wolf: 1, bat: 0] 2 [infantry: [bob], flying: []]
-->
