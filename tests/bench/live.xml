<map format="1" name="live" doc="The library's guards, and heroes for them to chase.">
  <include library="guard"/>
  <player name="heroes"/>
  <player name="wild"/>
  <unit_type name="hero"/>
  <unit_type name="wolf"><behave as="guard"/></unit_type>
</map>
