<!-- Conditions are tested in order, and only as far as is needed. -->
<map format="1" name="conditions_stop_early">
  <include file="../world.xml"/>
  <trigger name="guarded">
    <events><raised event="ping"/></events>
    <conditions>
      <check that="event.n != 0"/>
      <any><check that="event.n == 1"/><check that="6 / (event.n - 1) == 3"/></any>
      <check that="1 / event.n gt 0"/>
    </conditions>
    <actions><log text="{event.n}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for name="n" from="0" to="3"><raise event="ping(n)"/></for></actions>
  </trigger>
</map>
<!-- prints
0.000 1
0.000 3
-->
