<!-- The filters follow the owner of `self`, teams and alliances. They take players too. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <player name="green"/>
  <event name="boast"><param name="by" type="player"/></event>
  <behavior name="b">
    <trigger>
      <events><unit_damaged unit="enemy"/></events>
      <actions><log text="enemy {event.unit}"/></actions>
    </trigger>
    <trigger>
      <events><unit_damaged><filter param="unit" preset="ally"/></unit_damaged></events>
      <actions><log text="ally {event.unit}"/></actions>
    </trigger>
    <trigger>
      <events><raised event="boast" by="enemy"/></events>
      <actions><log text="{event.by} boasts"/></actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="b"/></unit>
  <unit name="r" type="wolf" owner="red" at="point(1, 0)"/>
  <unit name="g" type="wolf" owner="green" at="point(2, 0)"/>
  <trigger>
    <events><every period="2s" first="1s"/></events>
    <actions><damage unit="[r, g]" amount="1"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions>
      <raise event="boast(blue)"/>
      <raise event="boast(red)"/>
      <set variable="blue.team" to="1"/>
      <set variable="green.team" to="1"/>
      <wait for="2s"/>
      <set_alliance player="blue" with="green" stance="enemy"/>
      <set_alliance player="blue" with="red" stance="neutral"/>
      <wait for="2s"/>
      <set variable="u.owner" to="red"/>
    </actions>
  </trigger>
</map>
<!-- until 8s -->
<!-- prints
1.000 enemy r
1.000 enemy g
2.000 red boasts
3.000 enemy r
3.000 ally g
5.000 enemy g
7.000 ally r
7.000 enemy g
-->
