<!-- The only member of the party is dead for 5s of a journey of 20s. The escort must go on when she is back. -->
<map format="1" name="escort_party_revived">
  <include library="escort"/>
  <player name="red"/>
  <player name="blue"/>
  <tag name="heroes"/>
  <unit_type name="hero" max_life="1000" speed="5" damage="10" range="1" tags="heroes"/>
  <unit_type name="monk" max_life="100" speed="2" damage="10" range="1"/>
  <unit name="ann" type="hero" owner="red" at="point(0, 1)"/>
  <unit name="pia" type="monk" owner="red" at="point(0, 0)"/>
  <trigger>
    <events><raised event="escort_arrives"/></events>
    <actions><log text="arrives {event.unit.position}"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions><attach unit="pia" as="escort([point(40, 0)], within: 100, party: units_of(hero))"/></actions>
  </trigger>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><kill unit="ann"/><wait for="5s"/><revive unit="ann"/></actions>
  </trigger>
</map>
<!-- until 60s -->
<!-- prints
~25.000 arrives (40, 0)
-->
