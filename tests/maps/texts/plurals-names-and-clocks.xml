<!-- Plural forms go by the language of their wording, unit types have names, and mm_ss shows a clock. -->
<map format="1" name="plurals_names_and_clocks">
  <player name="eve" language="en"/>
  <player name="oleg" language="ru"/>
  <unit_type name="wolf"><in lang="en">Grey wolf</in><in lang="ru">Серый волк</in></unit_type>
  <unit_type name="bat"/>
  <unit name="fang" type="wolf" owner="eve" at="point(0, 0)"/>
  <variable name="counts" type="real[]" value="[0, 1, 2, 5, 11, 12, 21, 22, 101, 1.5, -1]"/>
  <text name="wolves">
    <param name="n" type="real"/>
    <in lang="en">{plural(n, 'wolf', 'wolves', zero: 'none')}</in>
    <in lang="ru">{plural(n, one: 'волк', few: 'волка', many: 'волков', other: 'волка')}</in>
  </text>
  <text name="french"><in lang="fr-CA">{each(counts, plural(it, '1', 'o'))}</in></text>
  <text name="polish"><in lang="pl">{each(counts, plural(it, '1', 'o', few: 'f', many: 'm'))}</in></text>
  <text name="czech"><in lang="cs">{each(counts, plural(it, '1', 'o', few: 'f'))}</in></text>
  <text name="arabic"><in lang="ar">{each(counts, plural(it, '1', 'o', zero: '0', two: '2', few: 'f', many: 'm'))}</in></text>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <message text="{each(counts, wolves(it))}"/>
      <log text="{french} {polish}"/>
      <log text="{czech} {arabic}"/>
      <message text="{wolf}, {fang.type}, {bat}, {fang}"/>
      <log text="{mm_ss(now + 90s)} {mm_ss(59.9s)} {mm_ss(61min + 5s)} {mm_ss(-5s)} {mm_ss(-5ms)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] message to eve: [none, wolf, wolves, wolves, wolves, wolves, wolves, wolves, wolves, wolves, wolf]
[0.000] message to oleg: [волков, волк, волка, волков, волков, волков, волк, волка, волк, волка, волк]
0.000 [1, 1, o, o, o, o, o, o, o, 1, 1] [m, 1, f, m, m, m, m, f, m, o, 1]
0.000 [o, 1, f, o, o, o, o, o, o, o, 1] [0, 1, 2, f, m, m, m, m, o, o, 1]
[0.000] message to eve: Grey wolf, Grey wolf, bat, fang
[0.000] message to oleg: Серый волк, Серый волк, bat, fang
0.000 01:30 00:59 61:05 -00:05 00:00
-->
