<!-- The functions of lists, in a world and in constants. -->
<map format="1" name="list_functions">
  <include file="../world.xml"/>
  <preset name="level"><option name="easy"/><option name="hard"/></preset>
  <record name="wave"><field name="name" type="text"/><field name="size" type="int"/></record>
  <constant name="waves" type="wave[]" value="[wave('c', 3), wave('a', 1), wave('b', 3)]"/>
  <constant name="total" type="int" value="sum(waves, it.size) + index_of(waves.name, 'b')"/>
  <constant name="names" type="text[]" value="take(sorted(waves, -it.size).name, 2) + [lowest(waves, it.size).name]"/>
  <variable name="later" type="wave[]" value="waves"/>
  <variable name="numbers" type="int[]" value="[5, 1, 4]"/>
  <variable name="nothing" type="int[]"/>
  <variable name="levels" type="level[]" value="[hard] + [easy]"/>
  <variable name="pack" type="group" value="[fang, ann]"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <log text="{total} {names}"/>
      <log text="{sum(later, it.size) + index_of(later.name, 'b')} {sorted(later, -it.size).name} {sorted(later, it.name).size}"/>
      <log text="{sum(numbers)} {sum(nothing)} {sum(pack, it.cooldown)} {sum(pack, it.life / 3)}"/>
      <log text="{sorted(numbers)} {sorted(nothing)} {sorted(levels)} {sorted(pack, it.life)}"/>
      <log text="{take(numbers, 2)} {take(numbers, 9)} {take(numbers, -1)}"/>
      <log text="{index_of(numbers, 5)} {index_of(numbers, 4)} {index_of(numbers, 2)} {index_of(pack, ann)} {index_of(levels, easy)}"/>
      <log text="{numbers + numbers} {numbers + [0.5]} {nothing + []} {pack + units_of(red)} {levels + [easy]}"/>
      <log text="{pack.owner} {pack.position.x} {each(numbers, [it * 2])}"/>
      <variable name="orders" type="text[]"/>
      <repeat times="200">
        <variable name="order" type="text" value="{shuffled(numbers)}"/>
        <if that="not order in orders"><append variable="orders" value="{order}"/></if>
      </repeat>
      <log text="{sorted(orders)} {shuffled(nothing)} {sorted(shuffled(later), it.name).size}"/>
      <discard variable="numbers" index="1"/>
      <discard variable="later" index="0"/>
      <discard variable="pack" index="0"/>
      <log text="{numbers} {later.name} {pack}"/>
      <set variable="pack" to="all_units()"/>
      <set variable="pack" to="sorted(pack, -it.position.y)"/>
      <set variable="numbers" to="numbers + take(numbers, 1)"/>
      <log text="{pack} {numbers}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 9 [c, b, a]
0.000 9 [c, b, a] [1, 3, 3]
0.000 10 0 3s 40
0.000 [1, 4, 5] [] [easy, hard] [ann, fang]
0.000 [5, 1] [5, 1, 4] []
0.000 0 2 -1 1 1
0.000 [5, 1, 4, 5, 1, 4] [5, 1, 4, 0.5] [] [fang, ann, bob] [hard, easy, easy]
0.000 [blue, red] [60, 0] [[10], [2], [8]]
0.000 [[1, 4, 5], [1, 5, 4], [4, 1, 5], [4, 5, 1], [5, 1, 4], [5, 4, 1]] [] [1, 3, 3]
0.000 [5, 4] [a, b] [ann]
0.000 [bob, ann, fang] [5, 4, 5]
-->
