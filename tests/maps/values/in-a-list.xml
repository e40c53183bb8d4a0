<!-- x in y tests a list's elements by equality. -->
<map format="1" name="in_a_list">
  <include file="../world.xml"/>
  <variable name="words" type="text[]" value="['red', 'green']"/>
  <variable name="empty" type="int[]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{2 in [1, 2]} {3 in [1, 2]} {1 in empty} {'green' in words} {'gree' in words} {gate in [point(10, 0)]}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true false false true false true
-->
