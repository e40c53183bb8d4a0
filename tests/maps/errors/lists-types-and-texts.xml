<!-- What is wrong with functions of lists, unit types as values, watched timers and plural forms. -->
<map format="1" name="lists_types_and_texts">
  <include file="../world.xml"/>
  <record name="wave"><field name="n" type="int"/></record>
  <variable name="waves" type="wave[]"/>
  <variable name="pack" type="group"/>
  <timer name="bomb"/>
  <constant name="a" type="int[unit_type]" value="[1, 2]"/> <!-- error: name -->
  <constant name="b" type="int[unit_type]" value="[wolv: 1]"/> <!-- error: wolf -->
  <constant name="c" type="int[player]"/> <!-- error: 'unit_type' -->
  <unit_type name="ring" speed="ring.range"/> <!-- error: itself -->
  <unit_type name="cub"><in lang="en">Cub</in><in lang="en">Pup</in></unit_type> <!-- error: 'en' -->
  <text name="some">
    <in lang="en">{plural(2, 'a', 'b', few: 'c')}</in> <!-- error: 'few' -->
    <in lang="ru">{plural(2, 'a', 'b')}</in> <!-- error: needs -->
  </text>
  <trigger name="play">
    <actions>
      <log text="{map(pack, 1)}"/> <!-- error: 'each' -->
      <log text="{sum(pack)}"/> <!-- error: it.field) -->
      <log text="{sorted(waves, it)}"/> <!-- error: option -->
      <log text="{take(3, 1)}"/> <!-- error: list -->
      <log text="{index_of(pack, 1)}"/> <!-- error: unit -->
      <log text="{waves + pack}"/> <!-- error: join -->
      <log text="{waves.n + 1}"/> <!-- error: [x] -->
      <log text="{pack.lives}"/> <!-- error: lives -->
      <log text="{pack.count}"/> <!-- error: count(pack) -->
      <log text="{players() where count(pack where it == it.owner) gt 0}"/> <!-- error: innermost -->
      <log text="{ann in pack where it.alive}"/> <!-- error: among -->
      <log text="{u in pack where it.alive}"/> <!-- error: 'it' -->
      <log text="{wolf.life}"/> <!-- error: max_life -->
      <set variable="wolf.speed" to="1"/> <!-- error: units_of(wolf).speed -->
      <set variable="waves.n" to="1"/> <!-- error: waves[i].size -->
      <set variable="pack.alive" to="true"/> <!-- error: <revive> -->
      <discard variable="waves"/> <!-- error: index -->
      <discard variable="pack" value="ann" index="0"/> <!-- error: both -->
      <wait_until that="remaining(bomb) + 1s le 3s"/> <!-- error: compare -->
      <wait_until that="remaining(bomb) le now"/> <!-- error: poll -->
      <wait_until that="remaining(bomb) le remaining(bomb)"/> <!-- error: poll -->
    </actions>
  </trigger>
</map>
