<!-- An action's arguments are evaluated once for each unit. -->
<map format="1" name="arguments_for_each_unit">
  <include file="../world.xml"/>
  <variable name="pack" type="group"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="point(count(units_of(wolf)), 0)" count="3" into="pack"/>
      <for_each name="u" in="pack"><log text="{u.position}"/></for_each>
      <damage unit="[ann, bob]" amount="ann.life / 2"/>
      <log text="{ann.life} {bob.life}"/>
      <teleport unit="pack" to="random_point(yard)"/>
      <log text="{count(units_in(yard))} {count(units_near(nearest_unit(gate, pack), 0))}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 (1, 0)
0.000 (2, 0)
0.000 (3, 0)
0.000 20 30
0.000 3 1
-->
