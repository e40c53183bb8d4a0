<!-- A record's fields that are left out are empty, and if() takes its arguments by name. -->
<map format="1" name="left_out">
  <preset name="level"><option name="easy"/><option name="hard"/></preset>
  <record name="pair"><field name="a" type="int"/><field name="at" type="point"/></record>
  <record name="wave">
    <field name="size" type="int"/>
    <field name="kind" type="unit_type"/>
    <field name="title" type="text"/>
    <field name="level" type="level"/>
    <field name="sizes" type="int[]"/>
    <field name="gold" type="int[level]"/>
    <field name="inner" type="pair"/>
  </record>
  <constant name="blank" type="wave" value="wave()"/>
  <variable name="n" type="int" value="3"/>
  <variable name="one" type="wave" value="wave(size: n)"/>
  <variable name="two" type="wave" value="wave(n + 1, title: 'last')"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <log text="{one.size} {one.kind} [{one.title}] {one.level} {one.sizes} {one.gold[hard]} {one.inner.at}"/>
      <set variable="one.gold[hard]" to="7"/>
      <append variable="one.sizes" value="1"/>
      <log text="{two.size} {two.title} {two.sizes} {two.gold[hard]} {blank.gold[hard]} {one.gold[hard]}"/>
      <set variable="one" to="wave(level: hard)"/>
      <log text="{one.size} {one.level} {one.sizes} {one.gold[hard]}"/>
      <log text="{if(n == 3, then: 'a', else: 'b')} {if(else: 1 / (n - 3), test: n == 3, then: 2)} {if(n lt 0, 1, else: 5)}"/>
      <log text="{if(else: easy, then: hard, test: n == 3) == one.level}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 3 none [] easy [] 0 (0, 0)
0.000 4 last [] 0 0 7
0.000 0 hard [] 0
0.000 a 2 5
0.000 true
-->
