<!-- Blocks that end together are cancelled together, so none of them starts on the way. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="b">
    <phase name="one">
      <trigger>
        <events><phase_starts/></events>
        <actions>
          <order mode="append" lasts="phase"><hold/></order>
          <order mode="append" lasts="phase"><hold/></order>
          <order mode="append"><hold for="1s"/></order>
          <wait for="1s"/>
          <go phase="two"/>
        </actions>
      </trigger>
    </phase>
    <phase name="two"/>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="b"/></unit>
  <trigger>
    <events><order_starts/></events>
    <actions><log text="starts"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.outcome}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 starts
1.000 cancelled
1.000 starts
2.000 done
-->
