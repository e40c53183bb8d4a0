<!-- A new type brings its tags, for queries, filters and watches. The other fields stay. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <tag name="big"/>
  <unit_type name="bear" speed="1" tags="big"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <trigger>
    <events><becomes_true that="u in big"/></events>
    <actions><log text="{u} is big"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="count(units_of(wolf))"/></events>
    <actions><log text="{event.new} wolves"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="u.type"/></events>
    <actions><log text="{event.old} to {event.new}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="bear"/></events>
    <actions><log text="a bear is hurt"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="wolf"/></events>
    <actions><log text="a wolf is hurt"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <set variable="u.type" to="bear"/>
      <wait for="1s"/>
      <log text="{units_of(big)} {units_of(bear)} {u.speed}"/>
      <damage unit="u" amount="1"/>
      <wait for="1s"/>
      <set variable="u.type" to="wolf"/>
      <log text="{units_of(wolf)} {units_of(big)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 u is big
1.000 1 wolves
1.000 wolf to bear
2.000 [u] [u] 4
2.000 a bear is hurt
3.000 [u, v] []
3.000 2 wolves
3.000 bear to wolf
-->
