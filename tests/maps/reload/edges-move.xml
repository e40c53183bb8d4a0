<!-- A region that shrinks, a nameless one that grows and a range that an argument widens raise what is needed, and no more. -->
<map format="1">
  <player name="red"/>
  <unit_type name="wolf"/>
  <unit name="ann" type="wolf" owner="red" at="point(0, 0)"><behave as="eye(3)"/></unit>
  <unit name="bob" type="wolf" owner="red" at="point(2, 0)"/>
  <unit name="cat" type="wolf" owner="red" at="point(8, 0)"/>
  <region name="hall"><circle x="0" y="0" radius="9"/></region>
  <constant name="zone" type="region" value="circle(point(0, 0), 1)"/>
  <behavior name="eye">
    <param name="sight" type="real"/>
    <trigger>
      <events><unit_approaches range="sight"/></events>
      <actions><log text="sees {event.unit}"/></actions>
    </trigger>
  </behavior>
  <trigger>
    <events><unit_leaves region="hall"/></events>
    <actions><log text="{event.unit} leaves"/></actions>
  </trigger>
  <trigger>
    <events><unit_enters region="zone"/></events>
    <actions><log text="{event.unit} enters"/></actions>
  </trigger>
  <trigger>
    <events><after delay="9s"/></events>
    <actions><log text="over"/></actions>
  </trigger>
</map>
<!-- edited at 2s
radius="9"
radius="5"
0), 1)
0), 4)
eye(3)
eye(10)
-->
<!-- prints
0.000 sees bob
2.000 cat leaves
2.000 bob enters
2.000 sees cat
9.000 over
-->
