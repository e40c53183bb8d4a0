<!-- Forms by CLDR's rules: where the decimals decide, for millions, and in languages with forms of their own. -->
<map format="1" name="plurals_of_fractions_and_rarer_languages">
  <variable name="parts" type="real[]" value="[0.1, 0.5, 1.5, 2.3, 2.11, 2.21, 0.011]"/>
  <variable name="counts" type="int[]" value="[0, 1, 2, 3, 4, 6, 7, 11, 12, 20, 1000000]"/>
  <text name="hr"><in lang="hr">{each(parts, plural(it, '1', 'o', few: 'f'))}</in></text>
  <text name="ru"><in lang="ru">{each(parts, plural(it, '1', 'o', few: 'f', many: 'm'))}</in></text>
  <text name="mk"><in lang="mk">{each(parts, plural(it, '1', 'o'))}</in></text>
  <text name="lv"><in lang="lv">{each(parts, plural(it, '1', 'o', zero: '0'))}</in></text>
  <text name="da"><in lang="da">{each(parts, plural(it, '1', 'o'))}</in></text>
  <text name="he"><in lang="he">{each(parts, plural(it, '1', 'o', two: '2'))}</in></text>
  <text name="es"><in lang="es">{each(counts, plural(it, '1', 'o', many: 'm'))}</in></text>
  <text name="fil"><in lang="fil">{each(counts, plural(it, '1', 'o'))}</in></text>
  <text name="ga"><in lang="ga">{each(counts, plural(it, '1', 'o', two: '2', few: 'f', many: 'm'))}</in></text>
  <text name="gd"><in lang="gd">{each(counts, plural(it, '1', 'o', two: '2', few: 'f'))}</in></text>
  <text name="cy"><in lang="cy">{each(counts, plural(it, '1', 'o', two: '2', few: 'f', many: 'm'))}</in></text>
  <text name="mt"><in lang="mt">{each(counts, plural(it, '1', 'o', two: '2', few: 'f', many: 'm'))}</in></text>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <log text="{hr} {ru}"/>
      <log text="{mk} {lv}"/>
      <log text="{da} {he}"/>
      <log text="{es} {fil}"/>
      <log text="{ga} {gd}"/>
      <log text="{cy} {mt}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [1, o, o, f, o, 1, o] [o, o, o, o, o, o, o]
0.000 [1, o, o, o, o, 1, o] [1, o, o, o, 0, 1, 1]
0.000 [1, 1, 1, o, o, o, 1] [1, 1, o, o, o, o, 1]
0.000 [o, 1, o, o, o, o, o, o, o, o, m] [1, 1, 1, 1, o, o, 1, 1, 1, 1, 1]
0.000 [o, 1, 2, f, f, f, m, o, o, o, o] [o, 1, 2, f, f, f, f, 1, 2, o, o]
0.000 [o, 1, 2, f, o, m, o, o, o, o, o] [f, 1, 2, f, f, f, f, m, m, o, o]
-->
