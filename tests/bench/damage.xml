<map format="1" name="damage" doc="A trigger with three tests and three actions.">
  <player name="side_0"/>
  <player name="side_1"/>
  <player name="side_2"/>
  <player name="side_3"/>
  <property name="rage" type="int"/>
  <variable name="result" type="int"/>
  <variable name="total" type="real"/>
  <unit_type name="soldier" max_life="1000"/>
  <trigger>
    <events><unit_damaged unit="soldier"/></events>
    <conditions>
      <check that="event.amount gt 3"/>
      <check that="event.unit.life lt 900"/>
      <check that="event.source.owner != event.unit.owner"/>
    </conditions>
    <actions>
      <increase variable="result"/>
      <increase variable="total" by="event.amount"/>
      <increase variable="event.unit.rage"/>
    </actions>
  </trigger>
</map>
