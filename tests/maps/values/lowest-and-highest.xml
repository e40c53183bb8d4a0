<!-- first, lowest and highest choose a member. A tie goes to the earlier one, and nothing gives none. -->
<map format="1" name="lowest_and_highest">
  <include file="../world.xml"/>
  <variable name="numbers" type="int[]" value="[5, -7, 1, 7]"/>
  <variable name="stops" type="point[]" value="[tower, gate, far_away]"/>
  <variable name="nobody" type="group"/>
  <variable name="pet" type="unit" value="ann"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{first(numbers)} {lowest(numbers, it)} {highest(numbers, it)} {highest(numbers, abs(it))}"/>
      <log text="{lowest(all_units(), it.life)} {highest(from: all_units(), by: it.cooldown)} {lowest(stops, it.y)}"/>
      <log text="{first(nobody)} {lowest(nobody, it.life)} {first(all_units() where it != ann)}"/>
      <log text="{highest(numbers, count(numbers where it gt 0) * -it)} {lowest([[3, 4], [9]], lowest(it, -it) * -1)}"/>
      <set variable="pet" to="highest(all_units(), distance(it, pet))"/>
      <log text="{pet}"/>
      <wait for="1s"/>
      <damage unit="bob" amount="1"/>
    </actions>
  </trigger>
  <trigger name="watcher">
    <events><value_changes of="lowest(all_units(), it.life)"/></events>
    <actions><log text="from {event.old} to {event.new}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 5 -7 7 -7
0.000 ann fang (10, 0)
0.000 none none bob
0.000 -7 [9]
0.000 fang
1.000 from ann to bob
-->
