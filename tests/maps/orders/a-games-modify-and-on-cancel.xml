<!-- A vocabulary that has these names keeps them, and the engine's libraries keep theirs. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <use vocabulary="parts/new-names.xml"/>
  <include library="guard"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions><modify how="so"/><on_cancel/><order unit="u" wait="true"><on_cancel/></order><log text="done"/></actions>
  </trigger>
</map>
<!-- prints
[0.000] action modify(how: so)
[0.000] action on_cancel()
0.050 done
-->
