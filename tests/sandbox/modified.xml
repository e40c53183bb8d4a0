<map format="1" name="modified">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="marine" max_life="100" speed="2" damage="10" range="1" cooldown="1s"/>
  <unit_type name="hare" speed="50"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="post" type="marine" owner="blue" at="point(0, 5)"/>
</map>
