<!-- Without a poll, units_near notices whoever comes, goes, hides or dies, and a move of its center. With one, it is
     tested only then. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <unit name="w" type="wolf" owner="blue" at="point(50, 0)"/>
  <trigger>
    <events><value_changes of="units_near(u, 5)"/></events>
    <actions><log text="{event.new}"/></actions>
  </trigger>
  <trigger>
    <events><becomes_true that="count(units_near(point(0, 0), 5)) gt 1" poll="1.5s"/></events>
    <actions><log text="polled"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <teleport unit="v" to="point(5, 0)"/>
      <wait for="1s"/>
      <hide_unit unit="v"/>
      <wait for="1s"/>
      <teleport unit="u" to="point(48, 0)"/>
      <wait for="1s"/>
      <kill unit="w"/>
    </actions>
  </trigger>
</map>
<!-- until 5s -->
<!-- prints
1.000 [u, v]
1.500 polled
2.000 [u]
3.000 [u, w]
4.000 [u]
-->
