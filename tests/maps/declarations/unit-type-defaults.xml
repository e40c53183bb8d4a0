<!-- A unit type's defaults are 100 life, speed 1, no damage, range 1 and a cooldown of 1s. -->
<map format="1" name="unit_type_defaults">
  <include file="../world.xml"/>
  <unit_type name="plain"/>
  <unit name="u" type="plain" owner="red" at="gate"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{u.life} {u.max_life} {u.speed} {u.damage} {u.range} {u.cooldown} {u in infantry}"/>
      <log text="{u.min_life} {u.life_percent} {u.hidden} {u.paused} {u.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 100 100 1 0 1 1s false
0.000 0 100 false false true
-->
