<!-- A patroller has no pause, and its route is the one point where it stands. It must not give itself orders
     without end. -->
<map format="1" name="patroller_one_point_spins">
  <include library="patroller"/>
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" max_life="100" speed="4" damage="10" range="1"/>
  <unit name="fang" type="wolf" owner="blue" at="point(0, 0)"><behave as="patroller([point(0, 0)], 0s)"/></unit>
  <variable name="n" type="int"/>
  <trigger>
    <events><order_starts unit="fang"/></events>
    <actions><increase variable="n"/></actions>
  </trigger>
  <trigger>
    <events><after delay="10s"/></events>
    <actions><log text="at most 30 orders: {n le 30}"/></actions>
  </trigger>
</map>
<!-- until 10s -->
<!-- prints
10.000 at most 30 orders: true
-->
