<!-- All conditions must hold, and all, any and not nest. -->
<map format="1" name="conditions">
  <include file="../world.xml"/>
  <trigger name="picky">
    <events><raised event="ping"/></events>
    <conditions>
      <check that="event.n gt 0"/>
      <any>
        <check that="event.n == 1"/>
        <all><check that="event.n % 2 == 0"/><not><check that="event.n == 4"/></not></all>
      </any>
    </conditions>
    <actions><log text="{event.n}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for name="n" from="0" to="6"><raise event="ping(n)"/></for></actions>
  </trigger>
</map>
<!-- prints
0.000 1
0.000 2
0.000 6
-->
