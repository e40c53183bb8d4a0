<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <unit name="brother" type="wolf" owner="beasts" at="point(62, 50)"><behave as="guard"/></unit>
  <unit name="stray" type="wolf" owner="beasts" at="point(63, 50)"><behave as="guard"/></unit>
  <unit name="neighbour" type="fox" owner="beasts" at="point(52, 50)"><behave as="guard"/></unit>
  <setup><attach unit="fang" as="pack"/></setup>

  <test name="calls its own kind within earshot">
    <damage unit="fang" amount="1" source="hero"/>
    <expect that="brother.guard.foe == hero and stray.guard.foe == none and neighbour.guard.foe == none"/>
  </test>
  <test name="is heard when it is killed with one blow">
    <damage unit="fang" amount="100" source="hero"/>
    <expect that="brother.guard.foe == hero"/>
  </test>
  <test name="calls nobody against a trap, or a friend">
    <damage unit="fang" amount="1"/>
    <damage unit="fang" amount="1" source="neighbour"/>
    <expect that="brother.guard.foe == none"/>
  </test>
</tests>
