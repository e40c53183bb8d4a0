<map format="1" name="walkers" doc="In its samples, a hare runs round a corner and a hound follows it.">
  <player name="wild"/>
  <unit_type name="beast"/>
  <unit name="hare" type="beast" owner="wild" at="point(0, 0)"/>
  <unit name="hound" type="beast" owner="wild" at="point(-20, 0)"/>
  <unit name="snail" type="beast" owner="wild" at="point(0, -5)"/>
</map>
