<!-- Being created or revived inside is entering, and a death is leaving. -->
<map format="1" name="creation_and_revival_enter">
  <include file="../world.xml"/>
  <variable name="made" type="unit"/>
  <trigger>
    <events><unit_enters region="yard"/></events>
    <actions><log text="enters"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves region="yard"/></events>
    <actions><log text="leaves {event.cause}"/></actions>
  </trigger>
  <trigger>
    <events><unit_created/></events>
    <actions><log text="created"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="center(yard)" into="made"/>
      <wait for="1s"/>
      <kill unit="made"/>
      <revive unit="made"/>
      <wait for="1s"/>
      <kill unit="made"/>
      <revive unit="made" at="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 created
0.000 enters
1.000 leaves died
1.000 enters
2.000 leaves died
-->
