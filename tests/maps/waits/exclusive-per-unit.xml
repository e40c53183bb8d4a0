<!-- Blocks take turns only with those for the same unit, and a break lets go of the turn. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <action name="talk">
    <param name="with" type="unit"/>
    <actions>
      <repeat times="2">
        <exclusive name="talk" per="with"><log text="{with}"/><wait for="3s"/><break/></exclusive>
      </repeat>
    </actions>
  </action>
  <trigger>
    <events><map_starts/></events>
    <actions><call action="talk(u)"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><call action="talk(u)"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><call action="talk(v)"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions>
      <exclusive name="talk" per="red"><log text="red"/></exclusive>
      <exclusive name="talk"><log text="all"/></exclusive>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 u
1.000 v
2.000 red
2.000 all
3.000 u
-->
