<?xml version="1.0" encoding="UTF-8"?>
<!-- Where the library's behaviors are tested. The tests attach them. -->
<map format="1" name="arena">
  <include library="guard"/>
  <include library="wanderer"/>
  <include library="patroller"/>
  <include library="coward"/>
  <include library="pack"/>
  <include library="kiter"/>
  <include library="escort"/>
  <include library="respawner"/>
  <include library="wave_spawner"/>

  <player name="people"/>
  <player name="beasts"/>
  <tag name="heroes"/>
  <unit_type name="knight" max_life="1000" speed="4" damage="10" tags="heroes"/>
  <unit_type name="wolf" max_life="100" speed="2" damage="10"/>
  <unit_type name="fox" max_life="100" speed="2" damage="10" range="6"/>

  <point name="den" x="50" y="50"/>
  <point name="far_away" x="0" y="0"/>
  <unit name="hero" type="knight" owner="people" at="far_away"/>
  <unit name="squire" type="knight" owner="people" at="far_away"/>
  <unit name="fang" type="wolf" owner="beasts" at="den"/>
  <path name="road"><point x="60" y="50"/><point x="60" y="60"/></path>
</map>
